// The latest view of the table, and the way to have the page drawn again.

export const table = {
  /** Nothing but the connection's state is drawn until the first one has come. */
  view: /** @type {View} */ (/** @type {unknown} */ (null)),
  isConnected: false,
  /** Rises with each connection. The join code, which ends every stream when it changes, is fetched again then. */
  connections: 0,
};

const changes = new EventTarget();

export const redraw = () => void changes.dispatchEvent(new Event("change"));

/** @param {() => void} draw */
export const onChange = (draw) => changes.addEventListener("change", draw);

/** @param {number | null} seat */
export const nameAt = (seat) => table.view.players.find((player) => player.seat === seat)?.name ?? "";

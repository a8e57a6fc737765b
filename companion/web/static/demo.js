// The demo's table: what its players say, the picture that its camera sees, and its buttons and LEDs.
import { commandButton } from "./core/commands.js";
import { button, dropDown, field, h, part } from "./core/dom.js";
import { report } from "./core/problems.js";
import { address, post, useReply } from "./core/requests.js";
import { table } from "./core/state.js";
import { t } from "./core/words.js";
import { LivePicture } from "./parts/live-picture.js";
import { useState } from "./vendor/preact.js";

const POLL_MS = 120;
const SEATS_WITH_BUTTONS = 8;

/** Enters the call that the simulated players made. */
export function SimulatedCall() {
  /** @type {{reply?: Api.DemoView}} */
  const { reply } = useReply(address("demo"));
  const call = reply?.call?.text;
  return call && commandButton(t("demo-enter-call", { call }), { type: "call", call }, "primary");
}

/** @param {Api.DemoView} demo */
function whatIsSaid({ call, actions }) {
  const tell = (/** @type {string} */ action) => post("demo", { action }).catch(report);
  return [
    call && table.view.phase === "calling" && h("p", t("demo-someone-calls", { call: call.text })),
    h("div.row", Object.entries(actions).map(([action, label]) => button(label, () => tell(action), "primary"))),
  ];
}

export function DemoPanel() {
  /** @type {{reply?: Api.DemoView & {pins: Record<string, {on: boolean}>}}} */
  const { reply } = useReply(address("demo"), { everyMs: POLL_MS });
  const [gesture, setGesture] = useState("tap");
  const led = (/** @type {string} */ name) => h(`span.led.${name}.${reply?.pins[name].on ? "on" : ""}`);
  const press = (/** @type {number | string} */ which) => post(`buttons/${which}`, { gesture }).then(() => setGesture("tap"), report);
  const seatButton = (/** @type {Api.PlayerView} */ { seat, name }) =>
    button([led(`seat${seat}`), h("bdi", name)], () => press(seat), "", { "aria-label": t("demo-button-of", { name }) });
  const seats = table.view.players.filter(({ seat }) => seat <= SEATS_WITH_BUTTONS);
  /** @type {[string, string][]} */
  const gestures = ["tap", "double", "hold"].map((name) => [name, t(`gesture.${name}`)]);
  return h(
    "aside.panel.demo",
    h("div.line", h("h2.grow", t("demo-title")), ["green", "amber", "red"].map(led)),
    reply && whatIsSaid(reply),
    h("div.row", seats.map(seatButton), button(t("table-button"), () => press("table"))),
    field(t("demo-next-press"), dropDown(gestures, gesture, setGesture)),
    part(LivePicture, { path: "demo/picture", alt: t("demo-picture") }),
    h("p.quiet", t("demo-note")),
  );
}

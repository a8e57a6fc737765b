// The link to the table: the stream of views, and requests.

const SILENCE_MS = 25000; // the table repeats its view every ten seconds
const TRIES = 3;

export const table = { view: null };
export const nameAt = (seat) => table.view.players.find((player) => player.seat === seat)?.name;

export class Refusal extends Error {}

export async function request(path, options) {
  const reply = await fetch(`/api/${path}`, options);
  if (reply.status === 401) location.replace(location.pathname);
  const body = await reply.json();
  if (!reply.ok) throw new Refusal(body.error);
  return body;
}

export function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body), signal: AbortSignal.timeout?.(5000) });
}

/** The evening's date, which lasts until six in the morning. A phone knows it, and a Pi with no internet may not. */
function tonight() {
  const minutesBack = 6 * 60 + new Date().getTimezoneOffset();
  return new Date(Date.now() - minutesBack * 60000).toISOString().slice(0, 10);
}

/** The id makes a retry harmless when only the reply was lost. */
export async function sendCommand(command) {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const night = command.type === "new_game" ? tonight() : undefined;
  for (let attempt = 1; ; attempt++) {
    try {
      return await post("commands", { id, night, ...command });
    } catch (error) {
      if (error instanceof Refusal || attempt === TRIES) throw error;
      await new Promise((resume) => setTimeout(resume, 400));
    }
  }
}

/** Phones drop a stream silently when they sleep, so it is closed when hidden and opened afresh when shown. */
export function followTable(onView, onStale) {
  let stream, timer;
  function reconnectIn(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(connect, milliseconds);
  }
  function connect() {
    stream?.close();
    clearTimeout(timer);
    onStale(true);
    if (document.hidden) return;
    stream = new EventSource("/api/stream");
    reconnectIn(SILENCE_MS);
    stream.onmessage = (message) => {
      reconnectIn(SILENCE_MS);
      table.view = JSON.parse(message.data);
      onStale(false);
      onView(table.view);
    };
    stream.onerror = () => {
      stream.close();
      onStale(true);
      reconnectIn(1500);
      request("state").catch(() => {}); // goes back to the join page if the code has changed
    };
  }
  document.addEventListener("visibilitychange", connect);
  addEventListener("pageshow", (event) => event.persisted && connect());
  addEventListener("online", connect);
  connect();
}

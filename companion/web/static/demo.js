// The demo's table: what its players say, the picture that its camera sees, and its buttons and LEDs.
import { post, request, table } from "./connection.js";
import { button, h, redraw } from "./dom.js";
import { commandButton, report } from "./sheet.js";

const GESTURES = { tap: "Tap", double: "Double tap", hold: "Hold" };
const POLL_MS = 90;

export function demoPanel({ players }) {
  const [speech, leds] = [h("div.row"), {}];
  const picture = h("img.simulated", { alt: "The simulated table", width: 640, height: 440 });
  const gesture = h("select", Object.entries(GESTURES).map(([value, label]) => h("option", { value }, label)));
  const led = (name, label) => (leds[name] = h(`span.led.${name}`, { role: "img", "aria-label": `${label} LED` }));
  const press = (key) => () => post(`buttons/${key}`, { gesture: gesture.value }).then(() => (gesture.value = "tap"), report);
  const seatButton = ({ seat, name }) =>
    button([led(`seat${seat}`, name), name], press(seat), "", { "aria-label": `${name}'s button` });
  const panel = h(
    "section.panel.demo",
    h("div.line", h("h2.grow", "Simulated table"), ["green", "amber", "red"].map((colour) => led(colour, colour))),
    speech,
    h("div.row.pins", players.filter(({ seat }) => seat <= 8).map(seatButton), button("Table button", press("table"))),
    h("label.line", h("span.grow", "The next press is a"), gesture),
    picture,
    h("p.quiet", "These pictures are drawn, and then read by the real recogniser. Nothing played here is kept."),
  );

  async function poll(turn) {
    const state = !document.hidden && (await request("demo").catch(() => null));
    if (state) {
      for (const [name, light] of Object.entries(leds)) light.classList.toggle("on", state.pins[name].on);
      const wantsCall = table.view.phase === "reveal" && !table.view.challenge.call;
      redraw(speech, [state.call, state.actions, wantsCall, table.view.phase], () => whatIsSaid(state, wantsCall));
      if (turn % 3 === 0 && picture.complete) picture.src = `/api/demo/picture?at=${Date.now()}`;
    }
    if (panel.isConnected) setTimeout(poll, POLL_MS, turn + 1);
  }
  setTimeout(poll, 0, 0);
  return panel;
}

function whatIsSaid({ call, actions }, wantsCall) {
  if (wantsCall && call) return commandButton(`Enter what was said: “${call}”`, { type: "call", call }, "primary");
  if (call) return table.view.phase === "calling" && h("p", `Someone calls “${call}”. Press a player's button to challenge.`);
  return Object.entries(actions).map(([action, label]) => button(label, () => post("demo", { action }).catch(report), "primary"));
}

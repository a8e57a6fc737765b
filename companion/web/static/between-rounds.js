// The screen while calls are being made, and once the game is over.
import { enterCall } from "./call-sheet.js";
import { cardFace } from "./cards.js";
import { nameAt, request } from "./connection.js";
import { openCrib } from "./crib.js";
import { button, counted, h } from "./dom.js";
import { openLastNight } from "./league.js";
import { newGameSheet, playAgainButtons } from "./new-game.js";
import { commandButton } from "./sheet.js";

export function callingScreen(view) {
  return [!view.calls.length && verdictPanel(view), dealPanel(view)];
}

export function overScreen(view) {
  const more = h("div.row", button("New game", newGameSheet, "plain"), button("Tonight's card", openLastNight, "plain.looks"));
  return [h("section.panel.result", h("h2", view.result.text), playAgainButtons(view), more), verdictPanel(view)];
}

const chances = new Map();

/** Kept by verdict, so that a redraw does not make the line come and go. */
function chanceLine({ version }) {
  const line = h("p.quiet", chances.get(version));
  const show = ({ text }) => chances.set(version, (line.textContent = text ?? ""));
  if (!chances.has(version)) request("chance").then(show, () => {});
  return line;
}

function verdictPanel({ game, players, last_verdict: verdict }) {
  if (!verdict) return null;
  const isOut = players.some(({ name, out }) => out && name === verdict.name);
  const face = ({ card, sure, counts, stands_for: standsFor }) =>
    h("li", cardFace(card, `${counts ? "counts" : "idle"}.${sure ? "" : "doubtful"}`), standsFor && `as ${standsFor}`);
  const row = (cards) => cards.length > 0 && h("ul.cards", cards.map(face));
  return h(
    "section.panel.verdict",
    h("h2", `${verdict.name} loses round ${verdict.round}${isOut ? ", and is out" : ""}`),
    h("p", verdict.reason),
    row(verdict.cards.filter((one) => one.counts)),
    row(verdict.cards.filter((one) => !one.counts)),
    game === "liars" && verdict.call && chanceLine(verdict),
  );
}

function dealPanel(view) {
  const dealer = nameAt(view.dealer);
  const total = view.players.reduce((sum, player) => sum + player.cards, 0);
  const deal =
    view.game === "menteur"
      ? `${dealer} deals five cards to ${nameAt(view.opener)}`
      : `${dealer} deals ${counted(total, "card")} in all, and opens`;
  const last = view.calls.at(-1);
  return h(
    "section.panel",
    last ? [h("p.quiet", `${nameAt(last.seat)} called`), h("p.call", last.text)] : h("p.call", deal),
    !last && view.game === "liars" && h("ul.deal", view.players.filter(({ out }) => !out).map(({ name, cards }) => h("li", h("b", String(cards)), " to ", h("bdi", name)))),
    view.round === 1 && !last && button("How to play", openCrib, "plain.looks"),
    view.turn && button(`Enter ${nameAt(view.turn)}'s call`, () => enterCall(nameAt(view.turn)), "primary"),
    view.players.some((player) => player.cards !== player.next_cards) && [
      h("p.quiet", "The amended card counts apply from the next deal."),
      commandButton("Deal again with the new counts", { type: "misdeal", version: view.version }),
    ],
  );
}

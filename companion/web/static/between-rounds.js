// The screen while calls are being made, and once the game is over.
import { enterCall } from "./call-sheet.js";
import { cardFace } from "./cards.js";
import { nameAt } from "./connection.js";
import { button, counted, h } from "./dom.js";
import { newGameSheet } from "./new-game.js";
import { commandButton } from "./sheet.js";

export function callingScreen(view) {
  return [!view.calls.length && verdictPanel(view.last_verdict), dealPanel(view)];
}

export function overScreen(view) {
  const players = view.players.map((player) => player.name);
  const rematch = { type: "new_game", game: view.game, players, rules: view.rules, version: view.version };
  const again = h("div.row", players.length > 1 && commandButton("Rematch", rematch, "primary"), button("New game", newGameSheet));
  return [h("section.panel.result", h("h2", view.result.text), again), verdictPanel(view.last_verdict)];
}

function verdictPanel(verdict) {
  if (!verdict) return null;
  const face = ({ card, sure, counts, stands_for: standsFor }) =>
    h("li", cardFace(card, `${counts ? "counts" : "idle"}.${sure ? "" : "doubtful"}`), standsFor && `as ${standsFor}`);
  const row = (cards) => cards.length > 0 && h("ul.cards", cards.map(face));
  return h(
    "section.panel.verdict",
    h("h2", `${verdict.name} loses round ${verdict.round}`),
    h("p", verdict.reason),
    row(verdict.cards.filter((one) => one.counts)),
    row(verdict.cards.filter((one) => !one.counts)),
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
    view.turn && button(`Enter ${nameAt(view.turn)}'s call`, () => enterCall(nameAt(view.turn)), "primary"),
    view.players.some((player) => player.cards !== player.next_cards) && [
      h("p.quiet", "The amended card counts apply from the next deal."),
      commandButton("Deal again with the new counts", { type: "misdeal", version: view.version }),
    ],
  );
}

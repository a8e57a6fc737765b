// The scores, with each player's way to challenge.
import { counted, h, signed } from "./dom.js";
import { commandButton } from "./sheet.js";

export function playersPanel(view) {
  return h(
    "section.panel.players",
    view.phase === "calling" && !view.turn && h("p.quiet", "Call aloud. To challenge, tap beside your own name."),
    h("ul", { "aria-label": "Scores" }, view.players.map((player) => playerLine(view, player))),
  );
}

function playerLine(view, player) {
  const isNext = view.phase === "calling" && player.seat === (view.turn ?? view.dealer);
  return h(
    `li.player.line.${player.out ? "out" : ""}.${isNext ? "next" : ""}`,
    h("span.seat", String(player.seat)),
    h("div.grow", h("b", { dir: "auto" }, player.name), h("span.quiet", standing(view, player))),
    h("span.score", { "aria-hidden": "true" }, player.out ? "–" : String(player.penalties ?? player.cards ?? signed(player.balance))),
    challengeButtons(view, player),
  );
}

function standing({ game, rules }, { penalties, cards, out, balance }) {
  if (game === "mayhem") return balance ? `${counted(Math.abs(balance), "chip")} ${balance > 0 ? "up" : "down"}` : "level";
  if (game === "menteur") return `${penalties} of ${rules.penalty_limit} penalties`;
  if (out) return "out";
  return cards === rules.max_cards ? `${cards} cards, last life` : counted(cards, "card");
}

function challengeButtons(view, { seat, name, out }) {
  const mayAnswer = !view.rules.log_calls || (view.turn === seat && view.calls.length > 0);
  if (view.phase !== "calling" || out || !mayAnswer) return null;
  const challenge = (label, nuts) =>
    commandButton(label, { type: "challenge", seat, nuts }, "", { "aria-label": `${label} by ${name}` });
  if (view.game === "menteur") return challenge("Challenge", false);
  return [challenge("Bluff", false), view.rules.nuts && challenge("Nuts", true)];
}

// The scores, each player's way to challenge, and whose phone this is.
import { counted, h, signed } from "./dom.js";
import { isBigScreen, ownPlayer, phone, remember } from "./phone.js";
import { commandButton } from "./sheet.js";

export function playersPanel(view) {
  const isShared = phone.role !== "watch" && !ownPlayer() && !isBigScreen;
  return h(
    "section.panel.players",
    isShared && view.phase === "calling" && !view.turn && h("p.quiet", "Call aloud. To challenge, tap beside your own name."),
    h("ul", { "aria-label": "Scores" }, view.players.map((player) => playerLine(view, player, isShared))),
    !isBigScreen && roleLine(view.players),
  );
}

/** On a phone that has claimed a seat, these stay under the thumb. */
export function ownButtons(view) {
  const buttons = ownPlayer() && challengeButtons(view, ownPlayer(), "primary");
  return buttons && h("div.row", buttons);
}

export const seatBadge = (seat) => h("span.seat", { "data-seat": seat }, String(seat));

function playerLine(view, player, isShared) {
  const isNext = view.phase === "calling" && player.seat === (view.turn ?? view.dealer);
  const isOwn = player.seat === ownPlayer()?.seat;
  return h(
    `li.player.line.${player.out ? "out" : ""}.${isNext ? "next" : ""}`,
    seatBadge(player.seat),
    h("div.grow", h("b", h("bdi", player.name), isOwn && " (you)"), h("span.quiet", standing(view, player))),
    h("span.score", { "aria-hidden": "true" }, player.out ? "–" : String(player.penalties ?? player.cards ?? signed(player.balance))),
    isShared && challengeButtons(view, player),
  );
}

function standing({ game, rules }, { penalties, cards, out, balance }) {
  if (game === "mayhem") return balance ? `${counted(Math.abs(balance), "chip")} ${balance > 0 ? "up" : "down"}` : "level";
  if (game === "menteur") return `${penalties} of ${rules.penalty_limit} penalties`;
  if (out) return "out";
  return cards === rules.max_cards ? `${cards} cards, last life` : counted(cards, "card");
}

function challengeButtons(view, { seat, name, out }, classes = "") {
  const mayAnswer = !view.rules.log_calls || (view.turn === seat && view.calls.length > 0);
  if (view.phase !== "calling" || out || !mayAnswer) return null;
  const challenge = (label, nuts) =>
    commandButton(label, { type: "challenge", seat, nuts }, nuts ? "" : classes, { "aria-label": `${label} by ${name}` });
  if (view.game === "menteur") return challenge("Challenge", false);
  return [challenge("Bluff", false), view.rules.nuts && challenge("Nuts", true)];
}

function roleLine(players) {
  const roles = [
    ["is everyone's", { role: "table" }, false],
    ...players.map(({ name }) => [`is ${name}'s`, { role: "seat", name }, name === ownPlayer()?.name]),
    ["just watches", { role: "watch" }, phone.role === "watch"],
  ];
  const options = roles.map(([label, , selected]) => h("option", { selected }, label));
  const onchange = (event) => remember(roles[event.target.selectedIndex][1]);
  return h("label.line.role", h("span.quiet", "This phone"), h("select.grow", { onchange }, options));
}

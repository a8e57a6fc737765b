// Mayhem: waiting for a deal, and the deal in play.
import { crop } from "../card-sheets.js";
import { cardFace } from "../cards.js";
import { nameAt, request } from "../connection.js";
import { openCrib } from "../crib.js";
import { button, h } from "../dom.js";
import { playsFor } from "../phone.js";
import { withPhoto } from "../photo.js";
import { act, commandButton, openSheet } from "../sheet.js";
import { gridOf } from "./grid.js";
import { correctCardToBeat, enterCardToBeat, openAmount, openReplay, openSquare, openStack, pickCard } from "./sheets.js";

const TAPS = { square: openSquare, stack: openStack, cardToBeat: correctCardToBeat };
const hasCamera = (view) => view.devices.camera?.state === "ok";

export function dealingScreen(view) {
  const last = view.history.at(-1);
  const deals = ({ seat, name }) => commandButton(`${name} deals`, { type: "choose_dealer", seat });
  const settle = () => openSheet("Settle up?", [h("p.call", view.debt), commandButton("Paid: start level", { type: "settle" }, "primary")]);
  return [
    helpPanels(view),
    last &&
      h(
        "section.panel.result",
        h("h2", last.winner ? `${nameAt(last.winner)} wins deal ${last.round}` : "Misdeal"),
        h("p", last.reason),
        button("Replay the deal", openReplay, "looks"),
      ),
    h(
      "section.panel",
      h("p.call", view.dealer ? `${nameAt(view.dealer)} deals` : "Who deals?"),
      view.dealer && h("p.quiet", "Five cards each, five stacks of five between you, then the card to beat, face up beyond column 5."),
      view.dealer ? button("Enter the card to beat", enterCardToBeat, hasCamera(view) ? "" : "primary") : h("div.row", view.players.map(deals)),
      !last && button("How to play", openCrib, "plain.looks"),
    ),
    view.debt && h("section.panel", h("div.line", h("p.grow", `To get level, ${view.debt}.`), button("Settle up", settle))),
  ];
}

export function dealScreen(view) {
  const sendPhoto = (photo) => request("photo", { method: "POST", body: photo });
  const isUntouched = view.grid.hands.every((hand) => !hand);
  return [
    helpPanels(view),
    h(
      "section.panel",
      h("div.line", h("div.grow", h("p.call", headline(view)), h("p.quiet", advice(view))), h("p.pot", h("small", "Pot"), String(view.pot))),
      gridOf(view.grid, view.players, { leader: view.leader, taps: TAPS }),
      view.proposal?.kind !== "fine" && playsFor(view.mover) && bettingButtons(view),
    ),
    !hasCamera(view) && button("Send a photo of the grid", withPhoto(sendPhoto), "plain"),
    isUntouched && view.sides_known && commandButton("We have changed sides", { type: "swap_sides" }, "plain"),
  ];
}

function headline({ phase, mover, owed, turn }) {
  if (phase === "drawing") return `${nameAt(mover)}${turn ? " to draw" : "'s move"}`;
  return owed ? `${nameAt(mover)} to answer ${owed}` : `${nameAt(mover)} leads`;
}

function advice(view) {
  if (view.phase === "betting") return view.owed ? "Match, raise or fold." : "Stop drawing. Check or bet.";
  return `To beat: ${view.to_beat ?? "nothing"}.${hasCamera(view) ? "" : " Tap a square to enter its card."}`;
}

/** Under a silent referee the mover always has every button, so that they say nothing about the lead. */
function bettingButtons({ phase, mover: seat, owed, turn, rules, version }) {
  const move = (label, fields, classes) => commandButton(label, { seat, version, ...fields }, classes);
  const fold = move(`${nameAt(seat)} folds`, { type: "fold" }, "plain");
  if (phase === "drawing" && turn) return fold;
  const verb = owed ? "Raise" : "Bet";
  const amounts = [...new Set([rules.button_bet, Math.ceil(rules.max_bet / 2), rules.max_bet])].filter((n) => n > 0 && n <= rules.max_bet);
  return [
    h("div.row", owed ? move(`Match ${owed}`, { type: "match" }, "primary") : move("Check", { type: "check" }, "primary"), (owed > 0 || !turn) && fold),
    h(
      "div.row.tight",
      amounts.sort((a, b) => a - b).map((amount) => move(`${verb} ${amount}`, { type: "bet", amount })),
      rules.max_bet > amounts.length && button("Other", () => openAmount(seat, verb), "", { "aria-label": `${verb} another amount` }),
    ),
  ];
}

function helpPanels({ proposal, question, trouble, version }) {
  const collect = proposal?.kind === "fine" && `${nameAt(3 - proposal.seat)} collects ${proposal.amount}`;
  return [
    trouble && h("p.problem", trouble),
    question && questionPanel(question),
    proposal &&
      h(
        "section.panel.attention",
        h("p.call", proposal.reason),
        h("div.row", commandButton(collect || "Confirm", { type: "confirm", version }, "primary"), collect && commandButton("Waive", { type: "waive", version })),
      ),
  ];
}

function questionPanel({ seen, text, where, options, picture }) {
  const answer = (card) => ({ type: "answer", seen, card });
  const another = () => pickCard(where, answer, crop(picture), (view) => view.question?.seen);
  return h(
    "section.panel.attention",
    h("p.call", text),
    h("p.quiet", where),
    h("div.line", crop(picture), h("div.cards.grow", options.map((card) => cardFace(card, "", () => act(answer(card)))))),
    h("div.row", button("Another card", another), commandButton("Nothing new", answer(null))),
  );
}

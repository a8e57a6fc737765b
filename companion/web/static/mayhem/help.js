// What Mayhem needs from a person before play goes on: an answer, a fine collected, or a move confirmed.
import { commandButton } from "../core/commands.js";
import { h } from "../core/dom.js";
import { isWatching, playsFor } from "../core/phone.js";
import { nameAt } from "../core/state.js";
import { t } from "../core/words.js";
import { cardFace, crop } from "../parts/cards.js";
import { cardQuestion } from "../parts/question.js";
import { openCardPicker } from "./square-sheets.js";
import { game, opponentOf } from "./view.js";

/** @type {(title: string, ...buttons: Drawn[]) => Drawn} */
const panel = (title, ...buttons) => h("section.attention", h("h3", title), !isWatching() && h("div.row", buttons));

/** @param {Mayhem} view */
export function helpPanel({ question, proposal }) {
  if (proposal?.kind === "fine") return finePanel(proposal);
  if (question?.kind === "buy") return buyPanel(question);
  if (question) {
    const { seen, where, text, picture } = question;
    const another = () => openCardPicker(() => where ?? text, (card) => ({ type: "answer", seen, card }), crop(picture), () => game().question?.seen);
    return cardQuestion(question, another, t("nothing-new"));
  }
  return proposal && panel(proposal.reason, commandButton(t("confirm"), { type: "confirm" }, "primary"));
}

/** @param {Api.FineProposal} fine */
function finePanel({ seat, amount, reason }) {
  const opponent = opponentOf(seat);
  return panel(
    t("fine-of", { reason, amount }),
    commandButton(t("collects", { name: nameAt(opponent), amount }), { type: "confirm" }, "primary"),
    playsFor(opponent) && commandButton(t("waive"), { type: "waive" }),
  );
}

/** @param {Api.BuyQuestion} question */
function buyPanel({ text, options, seat, column, card }) {
  const answer = (/** @type {string} */ label, /** @type {number} */ place) =>
    commandButton(label, { type: "mark_bought", seat, column, bought: place === 0 });
  return panel(text, cardFace(card), options.map(answer));
}

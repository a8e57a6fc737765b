// Entering all the cards, and fixing one.
import { cardFace, cardName, deckGrid } from "./cards.js";
import { table } from "./connection.js";
import { button, counted, h } from "./dom.js";
import { act, commandButton, openSheet } from "./sheet.js";

const thisReveal = (view) => view.challenge?.id;
const jokersUpTo = (most) => (table.view.game === "menteur" ? most : 0);

export function enterCards() {
  const { cards, expected } = table.view.reading;
  const sure = cards.filter((seen) => seen.sure).map((seen) => seen.card);
  const isChosen = (card, copy) => sure.filter((other) => other === card).length > copy;
  let chosen = sure;
  const done = button("", () => act({ type: "show", cards: chosen }), "primary.pinned");
  function count() {
    done.disabled = expected ? chosen.length !== expected : chosen.length < 1 || chosen.length > 5;
    if (!done.disabled) done.textContent = `Show ${counted(chosen.length, "card")}, and no more`;
    else done.textContent = `${chosen.length} picked, of ${expected ?? "1 to 5"}`;
  }
  function toggle(card, key) {
    const wasChosen = key.getAttribute("aria-pressed") === "true";
    key.setAttribute("aria-pressed", String(!wasChosen));
    const place = chosen.indexOf(card);
    chosen = wasChosen ? chosen.filter((_, other) => other !== place) : [...chosen, card];
    count();
  }
  count();
  const attributes = (card, copy) => ({ "aria-pressed": String(isChosen(card, copy)) });
  openSheet("Tap every card shown", [deckGrid(toggle, { jokers: jokersUpTo(2), attributes }), done], thisReveal);
}

/** Fix or remove the card `seen`; with none, add a card. `type` is "answer" when the table has asked. */
export function fixCard(seen, type = "correct") {
  const command = (card) => ({ type, seen: seen?.id ?? null, card });
  const others = table.view.reading.cards.filter((other) => other.sure && other.id !== seen?.id);
  const attributes = (card) => ({ disabled: card !== "JK" && others.some((other) => other.card === card) });
  const grid = deckGrid((card) => act(command(card)), { jokers: jokersUpTo(1), attributes });
  if (!seen) return openSheet("Add a card", grid, thisReveal);
  const likely = seen.likeliest;
  const top = h(
    "div.line",
    crop(seen.picture),
    h(
      "div.stack.grow",
      likely.length > 0 && h("div.cards", likely.map((card) => cardFace(card, "", () => act(command(card))))),
      commandButton("Remove this card", command(null)),
    ),
  );
  openSheet(seen.sure ? `Not the ${cardName(seen.card)}?` : "Which card is this?", [top, grid], thisReveal);
}

export const crop = (picture) => picture && h("img.crop", { src: picture, alt: "The card, as the camera saw it" });

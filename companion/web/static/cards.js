// Drawing cards, and the grid that they are picked from.
import { button, h } from "./dom.js";

const RANKS = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };
// The selector after each symbol stops a phone from drawing it as an emoji.
export const SUITS = {
  s: { symbol: "♠\ufe0e", name: "spades" },
  h: { symbol: "♥\ufe0e", name: "hearts" },
  d: { symbol: "♦\ufe0e", name: "diamonds" },
  c: { symbol: "♣\ufe0e", name: "clubs" },
};

const SUITLESS = { JK: "joker", "??": "unread card" };

export const cardName = (card) => SUITLESS[card] ?? `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]].name}`;
const rankText = (card) => card[0].replace("T", "10");
const colour = (card) => ("hd".includes(card[1]) ? "red" : "");

/** A card, which is a button if `onclick` is given. */
export function cardFace(card, classes = "", onclick = null, note = "") {
  const suitless = { JK: ["★", h("small", "JOKER")], "??": "?" }[card];
  const face = suitless ?? [rankText(card), h("span", SUITS[card[1]].symbol)];
  const label = { "aria-label": cardName(card) + note };
  const all = `card.${colour(card)}.${classes}`;
  return onclick ? button(face, onclick, all, label) : h(`span.${all}`, { role: "img", ...label }, face);
}

/** Every card of the deck, with that many jokers. `onPick` gets the card and its button. */
export function deckGrid(onPick, { jokers = 0, attributes = () => ({}) } = {}) {
  const key = (card, text, classes, copy = 0) =>
    button(text, (event) => onPick(card, event.currentTarget), classes, {
      "aria-label": cardName(card),
      ...attributes(card, copy),
    });
  const suitKeys = (suit) =>
    [..."AKQJT98765432"].map((rank) => key(rank + suit, rankText(rank) + SUITS[suit].symbol, colour(rank + suit)));
  const copies = [0, 1].slice(0, jokers);
  const jokerKeys = copies.map((copy) => key("JK", "★ Joker", "wide", copy));
  return [...Object.keys(SUITS).map(suitKeys), jokerKeys].map((keys) => keys.length > 0 && h("div.deck", keys));
}

// The grid as it lies: a row for each player, the stacks between them, and the pot and the card to beat at the end.
import { button, h } from "../core/dom.js";
import { number, t } from "../core/words.js";
import { cardFace, cardName } from "../parts/cards.js";

/** @typedef {{square: (seat: number, column: number) => void, stack: (column: number) => void, cardToBeat: () => void}} Taps */

/**
 * @param {Api.GridView} grid
 * @param {string[]} names Of its rows.
 * @param {number} pot
 * @param {Taps | null} taps Without them, as in a replay, nothing is a button.
 */
export function gridOf(grid, names, pot, taps) {
  /** @type {(label: string, text: Drawn, look: string, onTap: (() => void) | null) => Drawn} */
  const piece = (label, text, look, onTap) =>
    onTap
      ? button(h("span.face", text), onTap, `card.${look}`, { "aria-label": label })
      : h(`span.card.${look}`, { role: "img", "aria-label": label }, h("span.face", text));

  const row = (/** @type {number} */ seat) =>
    grid.rows[seat - 1].map(({ card, bought }, place) => {
      const onTap = taps && (() => taps.square(seat, place + 1));
      const label = t("square", { card: card ? cardName(card) : t("face-down"), bought, name: names[seat - 1], column: place + 1 });
      const look = `turning.${bought ? "bought" : ""}`;
      return h("div", card ? cardFace(card, { look, label, onTap }) : piece(label, null, "back", onTap));
    });
  const stacks = grid.stacks.map((cards, place) => {
    const [text, onTap] = [cards ? h("b", number(cards)) : h("small", t("locked")), taps && (() => taps.stack(place + 1))];
    return h("div", piece(t("stack", { column: place + 1, cards }), text, cards ? "back.pile" : "empty", onTap));
  });
  const toBeat = cardFace(grid.card_to_beat, {
    label: t("the-card-to-beat.named", { card: cardName(grid.card_to_beat) }),
    onTap: taps?.cardToBeat,
  });
  return h(
    "div.grid",
    row(1),
    h("p.pot", h("small", t("pot")), h("b", { key: pot }, number(pot))),
    stacks,
    h("div.to-beat", toBeat),
    row(2),
    h("small.to-beat", { "aria-hidden": "true" }, t("the-card-to-beat.short")),
  );
}

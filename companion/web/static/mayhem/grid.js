// The grid as it lies: a row for each player, the stacks between them, and the card to beat at the end.
import { cardFace } from "../cards.js";
import { button, counted, h } from "../dom.js";

/** `taps` has `square`, `stack` and `cardToBeat`. Without it, as in a replay, nothing is a button. */
export function gridOf(grid, players, { leader = null, taps = null } = {}) {
  const piece = (label, text, classes, onclick) =>
    taps ? button(text, onclick, classes, { "aria-label": label }) : h(`span.${classes}`, { role: "img", "aria-label": label }, text);

  function row({ seat, name }) {
    const square = ({ card, bought }, place) => {
      const [where, tap] = [`${name}, column ${place + 1}`, taps && (() => taps.square(seat, place + 1))];
      if (!card) return piece(`face down, ${where}`, "", "card.back", tap);
      return cardFace(card, bought ? "bought" : "", tap, `${bought ? ", bought" : ""}, ${where}`);
    };
    return h("div.grid-row", grid.rows[seat - 1].map(square));
  }
  function hand({ seat, name }) {
    const words = grid.hands[seat - 1] ?? "no cards yet";
    return h("p.hand", h("b", { dir: "auto" }, name), ` ${words} `, seat === leader && h("span.badge", "leads"));
  }
  const stack = (count, place) =>
    piece(
      `Stack ${place + 1}, ${count ? counted(count, "card") : "locked"}`,
      count ? String(count) : h("small", "locked"),
      `card.${count ? "back" : "add"}`,
      () => taps.stack(place + 1),
    );
  const toBeat = cardFace(grid.card_to_beat, "to-beat", taps?.cardToBeat, ", the card to beat");
  const [first, second] = players;
  return h("div.grid", hand(first), row(first), h("div.grid-row", grid.stacks.map(stack), toBeat), row(second), hand(second));
}

// Entering and correcting by hand what the camera would see. No picker greys out a card: that could give a dead one away.
import { cardName, deckGrid } from "../cards.js";
import { nameAt, table } from "../connection.js";
import { button, counted, fill, h } from "../dom.js";
import { act, commandButton, openSheet } from "../sheet.js";
import { gridOf } from "./grid.js";

const theGrid = (view) => [view.round, view.grid];
const OFFENCES = {
  overdraw: "drew past the lead or out of turn",
  peek: "looked at dead cards",
  uncovered: "left a dead card showing",
  exposed: "exposed several centre cards",
};

export function pickCard(title, command, above = null, about = theGrid) {
  openSheet(title, [above, deckGrid((card) => act(command(card)))], about);
}

export function enterCardToBeat() {
  pickCard("The card to beat", (card) => ({ type: "card_to_beat", card }));
}

export function correctCardToBeat() {
  pickCard(`Not the ${cardName(table.view.grid.card_to_beat)}?`, (card) => ({ type: "correct_card", card }));
}

export function openSquare(seat, column) {
  const { grid } = table.view;
  const [square, left] = [grid.rows[seat - 1][column - 1], grid.stacks[column - 1]];
  const ways = [
    !square.card && ["Flip", { type: "flip" }],
    left > 0 && ["Buy a new card", { type: "buy" }],
    square.card && ["Fix this card", { type: "correct_card" }],
  ].filter(Boolean);
  let [[, chosen]] = ways;
  let exposed = 1;
  const controls = h("div.stack");
  function draw() {
    const way = ([label, fields]) =>
      button(label, () => ((chosen = fields), draw()), "", { "aria-pressed": String(fields === chosen) });
    const counts = [1, 2, 3, 4, 5].slice(0, left).map((count) => h("option", { selected: count === exposed }, String(count)));
    const onchange = (event) => (exposed = Number(event.target.value));
    fill(
      controls,
      square.switchable &&
        commandButton(
          `The ${cardName(square.card)} was ${square.bought ? "flipped, not bought" : "bought, not flipped"}`,
          { type: "mark_bought", seat, column, bought: !square.bought },
          "plain",
        ),
      h("div.row.tight", ways.map(way)),
      chosen.type === "buy" && left > 1 && h("label.line", h("span.grow", "Centre cards turned up"), h("select", { onchange }, counts)),
    );
  }
  draw();
  const command = (card) => ({ ...chosen, seat, column, card, ...(chosen.type === "buy" && { exposed }) });
  pickCard(`${nameAt(seat)}, column ${column}`, command, controls);
}

export function openStack(column) {
  const count = (count) => commandButton(String(count), { type: "count_stack", column, count });
  openSheet(`How many are left in stack ${column}?`, h("div.ranks.six", [0, 1, 2, 3, 4, 5].map(count)), theGrid);
}

export function openAmount(seat, verb) {
  const most = table.view.rules.max_bet;
  const amount = h("input", { type: "number", inputmode: "numeric", min: 1, max: most, required: true, "aria-label": "Chips" });
  function onsubmit(event) {
    event.preventDefault();
    act({ type: "bet", seat, amount: amount.valueAsNumber });
  }
  openSheet(`${verb} up to ${counted(most, "chip")}`, h("form.line", { onsubmit }, amount, h("button.primary", verb)), (view) => view.version);
}

export function openFines() {
  const offences = ({ seat, name }) => [
    h("h3", `${name} pays`),
    Object.entries(OFFENCES).map(([offence, words]) => commandButton(`${name} ${words}`, { type: "fine", seat, offence })),
  ];
  openSheet("Collect a fine", table.view.players.map(offences));
}

export function openReplay() {
  const { replay, players, round } = table.view;
  const [caption, place] = [h("p.caption", { role: "status" }), h("div")];
  let at = 0;
  const [back, next] = [button("Back", () => show(at - 1)), button("Next", () => show(at + 1), "primary")];
  function show(step) {
    at = step;
    caption.textContent = `${at + 1} of ${replay.length}. ${replay[at].text} Pot: ${replay[at].pot}.`;
    fill(place, gridOf(replay[at].grid, players));
    [back.disabled, next.disabled] = [at === 0, at === replay.length - 1];
  }
  show(0);
  openSheet(`Deal ${round - 1}, move by move`, [caption, place, h("div.row", back, next)], theGrid);
}

// The house rules: their names, and the controls that set them.
import { h } from "./dom.js";

const upTo = (low, high) => Array.from({ length: high - low + 1 }, (_, step) => [low + step, String(low + step)]);
const chips = (label, min = 0) => ({ label, number: { min, max: 1000000, inputmode: "numeric", required: true } });
const LOG_CALLS = { label: "Log every call" };

const HOUSE_RULES = {
  menteur: {
    penalty_limit: { label: "Penalties to lose", choices: upTo(1, 20) },
    better_counts: { label: "A better hand counts" },
    log_calls: LOG_CALLS,
  },
  liars: {
    nuts: { label: "Nuts may be called" },
    twos_wild: { label: "Twos are wild" },
    name_everything: { label: "Name every rank and suit" },
    max_cards: { label: "Most cards held", choices: upTo(2, 5) },
    next_dealer: { label: "Next dealer", choices: [["loser", "The loser"], ["left", "To the left"]] },
    log_calls: LOG_CALLS,
  },
  mayhem: {
    ante: chips("Ante"),
    card_price: chips("Price of a centre card"),
    max_bet: chips("Most per bet or raise"),
    button_bet: chips("A double tap bets", 1),
    fine: chips("Fine"),
    chip_value: { label: "Money per chip, if any", number: { min: 0.01, step: "any", inputmode: "decimal" } },
    next_dealer: { label: "Next dealer", choices: [["alternate", "Take turns"], ["winner", "The winner"], ["pick", "Pick each time"]] },
    silent: { label: "Silent referee" },
  },
};
const FINES = { overdraw: "Fine for an extra draw", peek: "Fine for peeking", uncovered: "Fine for a dead card showing", exposed: "Fine for exposing cards" };
const USUAL_FINE = 2;

/** Controls that change `rules` in place. `redraw` is called when they change shape. */
export function ruleControls(game, rules, redraw) {
  return Object.entries(HOUSE_RULES[game]).map(([key, rule]) => (key === "fine" ? fineControls(rules, redraw) : control(rule, rules, key)));
}

function fineControls(rules, redraw) {
  const isSplit = typeof rules.fine === "object" && rules.fine !== null;
  const each = (amount) => Object.fromEntries(Object.keys(FINES).map((offence) => [offence, amount]));
  if (isSplit) rules.fine = { ...each(USUAL_FINE), ...rules.fine };
  function onchange() {
    rules.fine = isSplit ? rules.fine.overdraw : each(rules.fine);
    redraw();
  }
  return [
    isSplit ? Object.entries(FINES).map(([offence, label]) => control(chips(label), rules.fine, offence)) : control(chips("Fine"), rules, "fine"),
    line("Each offence has its own fine", h("input", { type: "checkbox", checked: isSplit, onchange })),
  ];
}

const line = (label, input) => h("label.line", h("span.grow", label), input);

function control({ label, choices, number }, values, key) {
  const set = (read) => (event) => (values[key] = read(event.target));
  if (number) return line(label, h("input", { type: "number", ...number, value: values[key], oninput: set((box) => (box.value ? box.valueAsNumber : null)) }));
  if (!choices) return line(label, h("input", { type: "checkbox", checked: values[key], onchange: set((box) => box.checked) }));
  const options = choices.map(([value, text]) => h("option", { selected: value === values[key] }, text));
  return line(label, h("select", { onchange: set((list) => choices[list.selectedIndex][0]) }, options));
}

/** Pairs of a rule's name and its setting, in words. */
export function rulesInWords(game, rules) {
  const say = (value, choices) => choices?.find(([key]) => key === value)?.[1] ?? { true: "yes", false: "no", null: "none" }[value] ?? String(value);
  return Object.entries(HOUSE_RULES[game]).flatMap(([key, { label, choices }]) =>
    key === "fine" && typeof rules.fine === "object"
      ? Object.entries(FINES).map(([offence, name]) => [name, say(rules.fine[offence] ?? USUAL_FINE)])
      : [[label, say(rules[key], choices)]],
  );
}

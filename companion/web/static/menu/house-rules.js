// The controls for a game's house rules, built from their JSON schema. A rule `key` is worded by the message `rule-key`.
import { dropDown, field, h, range, toggle } from "../core/dom.js";
import { number, optional } from "../core/words.js";

/**
 * @typedef {Record<string, unknown>} Rules
 * @typedef {object} Schema
 * @property {string} [type]
 * @property {string} [title]
 * @property {unknown} [default]
 * @property {(string | number)[]} [enum]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {Schema[]} [anyOf]
 * @property {{enum: string[]}} [propertyNames] For a rule that may be one amount, or one for each of these.
 */

/** A number with no more choices than this is picked from a list. */
const LONGEST_LIST = 20;
/** Rules that allow far more than anyone would want. */
const LISTED_ANYWAY = ["penalty_limit"];
/** Rules that are never folded away. This one opens the microphone, so whoever starts a game must see it. */
const IN_PLAIN_SIGHT = ["follow_calls"];

/** @param {Api.GameOnOffer} offer */
const schemas = (offer) => Object.entries(/** @type {Record<string, Schema>} */ (offer.rule_schema));

/** @type {(key: string, schema: Schema) => string} */
const labelOf = (key, schema) => optional(`rule-${key}`) ?? schema.title ?? key;

/** An attribute's name cannot start with a digit. @type {(key: string, choice: string | number) => string} */
const choiceOf = (key, choice) => optional(`rule-${key}.${typeof choice === "number" ? "of-" : ""}${choice}`) ?? String(choice);

/** @param {Schema} schema */
const casesOf = (schema) => schema.anyOf?.find((one) => one.propertyNames)?.propertyNames?.enum;

/** @type {(value: unknown) => value is Rules} */
const isSplit = (value) => typeof value === "object" && value !== null;

/** A short deck has no twos. @type {(key: string, rules: Rules) => boolean} */
const applies = (key, rules) => key !== "twos_wild" || rules.deck === 52;

/** @type {(offer: Api.GameOnOffer, rules: Rules, set: (rules: Rules) => void) => {plain: Drawn, folded: Drawn}} */
export function ruleControls(offer, rules, set) {
  const controls = (/** @type {boolean} */ arePlain) =>
    schemas(offer)
      .filter(([key]) => IN_PLAIN_SIGHT.includes(key) === arePlain)
      .map(([key, schema]) => applies(key, rules) && control(key, schema, rules[key], (value) => set({ ...rules, [key]: value })));
  return { plain: controls(true), folded: controls(false) };
}

/** @type {(key: string, schema: Schema, value: unknown, set: (value: unknown) => void) => Drawn} */
function control(key, schema, value, set) {
  const [label, cases, note] = [labelOf(key, schema), casesOf(schema), optional(`rule-${key}.note`)];
  if (schema.type === "boolean") return toggle([label, note && h("small", note)], Boolean(value), set);
  if (schema.enum) return field(label, dropDown(schema.enum.map((choice) => [choice, choiceOf(key, choice)]), value, set));
  const { minimum = 0, maximum = Infinity } = schema;
  if (schema.type === "integer" && (maximum - minimum < LONGEST_LIST || LISTED_ANYWAY.includes(key))) {
    const listed = new Set([...range(minimum, Math.min(maximum, minimum + LONGEST_LIST - 1)), Number(value)]);
    return field(label, dropDown([...listed].map((one) => [one, number(one)]), Number(value), set));
  }
  if (!cases) return numberBox(label, schema, value, set);
  const split = (/** @type {boolean} */ isOn) =>
    set(isSplit(value) ? value[cases[0]] ?? schema.default : isOn && Object.fromEntries(cases.map((one) => [one, value])));
  const each = (/** @type {Rules} */ amounts) =>
    cases.map((one) => numberBox(choiceOf(key, one), schema, one in amounts ? amounts[one] : schema.default, (n) => set({ ...amounts, [one]: n })));
  return [isSplit(value) ? each(value) : numberBox(label, schema, value, set), toggle(choiceOf(key, "each"), isSplit(value), split)];
}

/** @type {(label: string, schema: Schema, value: unknown, set: (value: number | null) => void) => Drawn} */
function numberBox(label, schema, value, set) {
  const { type, minimum = 0, maximum } = schema.anyOf?.[0] ?? schema;
  const isWhole = type === "integer";
  if (!isWhole && type !== "number") return null; // it keeps the setting that it last had
  const attributes = { min: minimum, max: maximum, step: isWhole ? 1 : "any", inputmode: isWhole ? "numeric" : "decimal" };
  const onInput = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.value ? target.valueAsNumber : null);
  const required = !schema.anyOf?.some((one) => one.type === "null");
  return field(label, h("input", { key: label, type: "number", ...attributes, required, defaultValue: value ?? "", onInput }));
}

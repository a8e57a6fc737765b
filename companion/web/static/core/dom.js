// Describing elements. Strings only ever become text, so a name cannot become markup.
import { createElement } from "../vendor/preact.js";

/** @typedef {Record<string, unknown>} Attributes */

/**
 * `h("p.quiet", {role: "status"}, "Hello")`: a tag with its classes, then attributes if there are any, then children.
 * @param {string} selector
 * @param {...(Drawn | Attributes)} rest
 * @returns {Drawn}
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const attributes = /** @type {Attributes} */ (rest[0]?.constructor === Object ? rest.shift() : {});
  // A label is only ever spoken, so it needs no marks of writing direction.
  if (attributes["aria-label"]) attributes["aria-label"] = String(attributes["aria-label"]).replace(/[\u2068\u2069]/g, "");
  return createElement(tag, { class: classes.filter(Boolean).join(" ") || undefined, ...attributes }, ...rest);
}

/**
 * Draws a function that keeps state of its own. A new `key` starts it afresh.
 * @template {object} P
 * @param {(props: P) => Drawn} component
 * @param {P & {key?: unknown}} [props]
 * @returns {Drawn}
 */
export const part = (component, props) => createElement(component, props ?? null);

/**
 * The names of the flags that are set, to go in a selector.
 * @param {Attributes} flags
 */
export const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(".");

/** @type {(label: Drawn, onClick: () => unknown, look?: string, attributes?: Attributes) => Drawn} */
export const button = (label, onClick, look = "", attributes = {}) =>
  h(`button.${look}`, { type: "button", onClick: () => onClick(), ...attributes }, label);

/** @param {string} name A symbol in icons.svg. */
export const icon = (name) => h("svg.icon", { "aria-hidden": "true" }, h("use", { href: `/static/icons.svg#${name}` }));

/** @type {(label: string, name: string, onClick: () => unknown, attributes?: Attributes) => Drawn} */
export const iconButton = (label, name, onClick, attributes = {}) =>
  button(icon(name), onClick, "round", { "aria-label": label, title: label, ...attributes });

/** @type {(selector: string, submit: () => unknown, ...children: Drawn[]) => Drawn} */
export const form = (selector, submit, ...children) =>
  h(selector, { onSubmit: (/** @type {Event} */ event) => (event.preventDefault(), submit()) }, ...children);

/** @type {(value: string, set: (value: string) => void, attributes: Attributes) => Drawn} */
export const textBox = (value, set, attributes) =>
  h("input", {
    value,
    onInput: (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.value),
    autocomplete: "off",
    dir: "auto",
    ...attributes,
  });

/** @type {(label: Drawn, control: Drawn) => Drawn} */
export const field = (label, control) => h("label.field", h("span", label), control);

/** @type {(label: Drawn, checked: boolean, set: (checked: boolean) => unknown) => Drawn} */
export const toggle = (label, checked, set) => field(label, h("input", { type: "checkbox", checked, onChange: () => set(!checked) }));

/**
 * @template T
 * @param {[T, string][]} options Each value, with its words.
 * @param {T} chosen
 * @param {(value: T) => unknown} set
 * @param {Attributes} [attributes]
 */
export function dropDown(options, chosen, set, attributes = {}) {
  const onChange = (/** @type {{target: HTMLSelectElement}} */ { target }) => set(options[target.selectedIndex][0]);
  const listed = options.map(([value, words]) => h("option", { value: String(value) }, words));
  return h("select", { onChange, value: String(chosen), ...attributes }, listed);
}

/** @type {(first: number, last: number) => number[]} */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

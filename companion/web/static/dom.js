// Building elements. Strings only ever become text, so a name cannot become markup.

/** h("button.primary", {onclick}, "Deal"): a tag with classes, then attributes if any, then children. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, rest);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

export function button(label, onclick, classes = "", attributes = {}) {
  return h(`button.${classes}`, { type: "button", onclick, ...attributes }, label);
}

const drawnFrom = new WeakMap();

/** Redraw only when the inputs differ, so that a button is not swapped from under a thumb. */
export function redraw(element, inputs, draw) {
  const key = JSON.stringify(inputs);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  fill(element, draw());
}

export const byId = (id) => document.getElementById(id);
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

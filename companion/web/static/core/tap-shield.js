// Makes a double tap one action. After a tap on a button, a small shield covers that spot, whatever comes to lie under it.
import { h } from "./dom.js";

const SHIELD_MS = 500;
const { style, classList } = document.documentElement;
let timer = 0;

/** The page and its dialog each need one. Without a handler, a phone would pass the tap to the nearest button. */
export const tapShield = () => h("div.tap-shield", { onClick: () => {} });

/** @param {MouseEvent} event */
function raise({ target, detail, clientX, clientY }) {
  const isByKeyboard = detail === 0;
  if (isByKeyboard || !(target instanceof Element) || !target.closest("button:not(.repeats)")) return;
  style.setProperty("--tap-x", `${clientX}px`);
  style.setProperty("--tap-y", `${clientY}px`);
  classList.add("just-tapped");
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove("just-tapped"), SHIELD_MS);
}

addEventListener("click", raise, { capture: true });

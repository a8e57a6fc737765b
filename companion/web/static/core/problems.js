// Telling this phone why something that it tried did not happen.
import { h, iconButton } from "./dom.js";
import { inWords } from "./requests.js";
import { redraw } from "./state.js";
import { t } from "./words.js";

const SHOWN_MS = 10000;
let [problem, timer] = ["", 0];

/** @param {string} words Empty to clear it. */
export function showProblem(words) {
  problem = words;
  clearTimeout(timer);
  if (words) timer = setTimeout(showProblem, SHOWN_MS, "");
  redraw();
}

/** @param {unknown} error */
export const report = (error) => showProblem(inWords(error));

export const problemToast = () =>
  problem && h("div.toast", h("p.grow", { role: "alert" }, problem), iconButton(t("dismiss"), "close", () => showProblem("")));

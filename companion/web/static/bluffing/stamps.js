// The stamps that land on the table with a challenge and with its verdict.
import { h } from "../core/dom.js";
import { t } from "../core/words.js";

/** @param {Bluffing} view */
export function challengeStamp({ challenge, everyone_shows: isBid }) {
  const word = challenge?.nuts ? t("nuts") : isBid ? t("bluff") : t("challenge");
  return challenge && h("p.stamp.challenge", { key: word, "aria-hidden": "true" }, word);
}

/** @param {Api.Verdict} verdict */
export const verdictStamp = ({ true: held, nuts, conceded }) =>
  held !== null && !conceded && h(`p.stamp.${held ? "true" : "false"}`, t("verdict-stamp", { held, nuts }));

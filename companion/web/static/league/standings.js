// The ranked table of players, each of whom opens to show their record.
import { h } from "../core/dom.js";
import { number, signed, t } from "../core/words.js";
import { pairs } from "../parts/common.js";
import { chip } from "../parts/seat.js";

/** @param {Api.Standing[]} standings */
export function standingsList(standings) {
  const company = standings.map(({ name }) => name);
  const line = (/** @type {Api.Standing} */ own) =>
    h(
      "li",
      h(
        "details",
        h(
          "summary.line",
          h(`span.number.${own.rank === 1 ? "first" : ""}`, number(own.rank)),
          chip(own.name, company),
          h("span.grow.cut", h("b.cut", own.name), h("small.cut", own.streak ? t("streak", { ...own.streak }) : t("won-of", counts(own)))),
          h("span.form", own.form.map(formMark)),
          h("span.points", h("b", number(own.points)), h("small", t("points", { points: own.points }))),
        ),
        record(own),
      ),
    );
  return [h("ol.list.standings", standings.map(line)), h("p.quiet", t("points.note"))];
}

/** @param {Api.Standing} own */
const counts = ({ won, finished }) => ({ won, finished });

/** @param {Api.Standing["form"][number]} finish */
const formMark = ({ result, place, of }) => h(`span.tag.${result}`, { role: "img", "aria-label": t("placed", { place, of }) }, number(place));

/** @param {Api.Standing} own */
function record(own) {
  const share = (/** @type {number} */ some, /** @type {number} */ all) => t("record.share", { some, all });
  /** @type {[string, string | false][]} */
  const rows = [
    [t("record.won"), share(own.won, own.finished)],
    [t("record.rounds-lost"), share(own.rounds_lost, own.rounds)],
    [t("record.challenges"), own.challenges > 0 && share(own.challenges_won, own.challenges)],
    [t("record.caught"), own.caught_bluffing > 0 && number(own.caught_bluffing)],
    [t("record.best-streak"), own.best_streak > 1 && number(own.best_streak)],
    [t("chips"), own.chips !== 0 && signed(own.chips)],
  ];
  return [
    pairs(rows.filter(([, value]) => value)),
    own.against.length > 0 && h("h3", t("head-to-head")),
    pairs(own.against.map(({ name, ...score }) => [h("bdi", name), t("head-to-head.score", score)])),
  ];
}

// The standings over all nights, each night, and exports.
import { button, h } from "../core/dom.js";
import { address, useReply } from "../core/requests.js";
import { openSheet } from "../core/sheet.js";
import { date, t } from "../core/words.js";
import { downloadLink, waiting } from "../parts/common.js";
import { openNight } from "./night.js";
import { standingsList } from "./standings.js";

export const openLeague = () => openSheet({ title: () => t("the-league"), body: League });

function League() {
  /** @type {{reply?: Api.League, error?: unknown}} */
  const { reply, error } = useReply(address("league"));
  if (!reply) return waiting(error);
  if (!reply.nights.length) return h("p", t("nothing-played"));
  const nights = reply.nights.map((night) => button(t("night-line", { date: date(night.date), games: night.games }), () => openNight(night.number)));
  return [
    standingsList(reply.standings),
    h("h3", t("nights")),
    nights.reverse(),
    h("div.row", downloadLink(t("export.csv"), address("export.csv")), downloadLink(t("export.json"), address("export.json"))),
  ];
}

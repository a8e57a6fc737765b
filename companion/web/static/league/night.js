// One night: its card, its standings, and its deals to replay.
import { button, h, part } from "../core/dom.js";
import { address, useReply } from "../core/requests.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { openReplay } from "../mayhem/replay.js";
import { downloadLink, waiting } from "../parts/common.js";
import { useEffect, useState } from "../vendor/preact.js";
import { drawNightCard, nightInWords } from "./night-card.js";
import { standingsList } from "./standings.js";

export const openLastNight = () => openSheet({ title: () => t("tonights-card"), body: LastNight });

/** @param {number} number */
export const openNight = (number) => openSheet({ title: () => t("card-night"), body: () => part(Night, { number }) });

function LastNight() {
  /** @type {{reply?: Api.League, error?: unknown}} */
  const { reply, error } = useReply(address("league"));
  if (!reply) return waiting(error);
  return reply.nights.length ? part(Night, { number: reply.nights.length }) : h("p", t("nothing-played"));
}

/** @param {{number: number}} props */
function Night({ number }) {
  /** @type {{reply?: Api.NightCard, error?: unknown}} */
  const { reply: night, error } = useReply(address(`nights/${number}`));
  const [picture, setPicture] = useState("");
  useEffect(() => void (night && drawNightCard(night).then(setPicture)), [night]);
  if (!night || !picture) return waiting(error);
  const replays = night.games.flatMap(({ id, replays: deals }) =>
    deals.map(({ number: round, text }) =>
      h("li.line", h("p.grow", text), button(t("replay"), () => openReplay(round, id), "plain", { "aria-label": t("replay.deal", { round }) })),
    ),
  );
  return [
    h("img.night-card", { src: picture, alt: nightInWords(night) }),
    downloadLink(t("save-as-picture"), picture, `${t("card-night.file")}-${night.date}.png`),
    standingsList(night.standings),
    replays.length > 0 && [h("h3", t("deals")), h("ul.list", replays)],
  ];
}

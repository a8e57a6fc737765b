// What the doctor finds.
import { button, h } from "../core/dom.js";
import { address, useReply } from "../core/requests.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { waiting } from "../parts/common.js";

/** @typedef {{title: string, ok: boolean, found: string, fix: string | null}} Check */

export const openDoctor = () => openSheet({ title: () => t("doctor"), body: Findings });

function Findings() {
  /** @type {{reply?: {checks: Check[]}, error?: unknown}} */
  const { reply, error } = useReply(address("doctor"));
  if (!reply) return waiting(error);
  const line = (/** @type {Check} */ { title, ok, found, fix }) =>
    h("li", h("div.line", h("b.grow", title), h(`span.tag.${ok ? "won" : "lost"}`, t("doctor.finding", { ok }))), h("p.quiet", found), h("p", fix));
  const faultsFirst = [...reply.checks].sort((a, b) => Number(a.ok) - Number(b.ok));
  return [h("ul.list", faultsFirst.map(line)), button(t("doctor.again"), openDoctor)];
}

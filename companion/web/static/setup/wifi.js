// Moving the Pi to another Wi-Fi network.
import { button, field, form, h, icon, textBox } from "../core/dom.js";
import { report } from "../core/problems.js";
import { address, post, useReply } from "../core/requests.js";
import { openSheet } from "../core/sheet.js";
import { number, t } from "../core/words.js";
import { confirmFirst, waiting } from "../parts/common.js";
import { useState } from "../vendor/preact.js";

/**
 * @typedef {{name: string, signal: number | null, locked: boolean, known: boolean}} Network
 * @typedef {{mode: string, network: string | null, notice: string | null, networks: Network[]}} Wifi
 * @typedef {{message: string, url: string | null}} Change
 */

const POLL_MS = 3000;

/** @param {Change} [change] What the table said of the change under way. It stays in view while the phone has lost the Pi. */
export function openWifi(change) {
  function Networks() {
    /** @type {{reply?: Wifi, error?: unknown}} */
    const { reply, error } = useReply(address("wifi"), { everyMs: POLL_MS });
    return [
      change && h("section.attention", h("p", { role: "status" }, change.message), change.url && h("a.button", { href: change.url }, change.url)),
      reply ? choices(reply) : !change && waiting(error),
    ];
  }
  openSheet({ title: () => t("wifi"), body: Networks });
}

/** @type {(action: string, body: object) => unknown} */
const ask = (action, body) => post(`wifi/${action}`, body).then(openWifi, report);

/** @param {Wifi} wifi */
function choices({ mode, network: current, notice, networks }) {
  if (mode !== "hotspot" && mode !== "network") return h("p", notice ?? t("wifi.switching"));
  const scan = () => ask("scan", {});
  function line(/** @type {Network} */ { name, signal, locked, known }) {
    const join = () => (locked && !known ? openJoining(name) : ask("join", { name }));
    const forget = () => ask("forget", { name });
    const strength = signal === null ? t("wifi.out-of-range") : number(signal / 100, { style: "percent" });
    return h(
      "li.line",
      button([icon("wifi"), h("bdi.grow.cut", name), h("small", strength)], join, "grow", { disabled: name === current }),
      known && button(t("wifi.forget"), name === current ? () => confirmFirst("confirm-forget-network", forget) : forget, "plain", {
        "aria-label": t("wifi.forget-name", { name }),
      }),
    );
  }
  return [
    h("p.lead", t("wifi.now", { name: current ?? "", hotspot: mode === "hotspot" })),
    notice && h("p", notice),
    h("ul.stack", networks.map(line)),
    h(
      "div.row",
      button(t("wifi.another"), () => openJoining("")),
      button(t("wifi.scan"), mode === "hotspot" ? () => confirmFirst("confirm-scan", scan) : scan),
    ),
  ];
}

/** @param {string} chosen Empty for one that is not in the list. */
function openJoining(chosen) {
  function Joining() {
    const [name, setName] = useState(chosen);
    const [password, setPassword] = useState("");
    const verbatim = { autocapitalize: "none", autocorrect: "off", spellcheck: false };
    return form(
      "form.stack",
      () => ask("join", { name, password: password || undefined }),
      field(t("wifi.name"), textBox(name, setName, { ...verbatim, required: true })),
      field(t("wifi.password"), textBox(password, setPassword, { ...verbatim, required: Boolean(chosen) })),
      h("button.primary", t("wifi.join")),
    );
  }
  openSheet({ title: () => t("wifi.join"), body: Joining });
}

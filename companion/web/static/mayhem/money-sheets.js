// Betting any amount, collecting a fine, and settling up.
import { act, commandButton } from "../core/commands.js";
import { form, h, textBox } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { useState } from "../vendor/preact.js";
import { game } from "./view.js";

/** @param {number} seat */
export function openAmount(seat) {
  const [most, raises] = [Number(game().rules.max_bet), game().owed > 0];
  function Amount() {
    const [amount, setAmount] = useState("");
    const box = textBox(amount, setAmount, { type: "number", inputmode: "numeric", min: 1, max: most, required: true, "aria-label": t("chips") });
    return form("form.line", () => act({ type: "bet", seat, amount: Number(amount) }), box, h("button.primary", t("wager.verb", { raises })));
  }
  openSheet({ title: () => t("wager.up-to", { raises, most }), body: Amount, about: () => game().version, isEntry: true });
}

export function openFines() {
  const offences = (/** @type {Api.PlayerView} */ { seat, name }) => [
    h("h3", t("name-pays", { name })),
    game().tariff.map(({ offence, name: words, amount }) =>
      commandButton(t("name-pays.for", { name, amount, offence: words }), { type: "fine", seat, offence }),
    ),
  ];
  const about = () => game().players;
  openSheet({ title: () => t("collect-a-fine"), body: () => game().players.map(offences), about, isEntry: true });
}

export function openSettling() {
  const body = () => [h("p.lead", game().debt), commandButton(t("settle-up.paid"), { type: "settle" }, "primary")];
  openSheet({ title: () => t("settle-up.question"), body, about: () => game().players, isEntry: true });
}

// Choosing house rules: a named way to play in one tap, and the rules themselves folded away beneath.
import { button, h, icon, part, textBox } from "../core/dom.js";
import { report } from "../core/problems.js";
import { address, post, request } from "../core/requests.js";
import { t } from "../core/words.js";
import { useState } from "../vendor/preact.js";
import { ruleControls } from "./house-rules.js";

/** @typedef {Api.GameOnOffer["rules"]} Rules */

/** @type {(one: string, other: string) => boolean} */
const isSameName = (one, other) => one.trim().toLowerCase() === other.trim().toLowerCase();

/** @type {(way: Api.Way, rules: Rules) => boolean} */
const isChosen = (way, rules) => Object.entries(way.rules).every(([key, value]) => JSON.stringify(value) === JSON.stringify(rules[key]));

/**
 * @param {object} props
 * @param {string} props.game
 * @param {Api.GameOnOffer} props.offer
 * @param {Api.Way[]} props.ways
 * @param {(ways: Api.Ways) => void} props.setWays
 * @param {Rules} props.rules
 * @param {(rules: Rules) => void} props.setRules
 * @param {string[]} props.lines The rules in words.
 */
export function WaysToPlay({ game, offer, ways, setWays, rules, setRules, lines }) {
  // A box for a number keeps what was typed in it, so each choice of a way draws the controls afresh.
  const [choices, setChoices] = useState(0);
  const saved = ways.filter((way) => way.is_saved);
  const shown = ways.filter((way) => way.is_saved || !saved.some(({ name }) => isSameName(name, way.name)));
  const choose = (/** @type {Api.Way} */ way) => (setRules({ ...rules, ...way.rules }), setChoices(choices + 1));
  const wayButton = (/** @type {Api.Way} */ way) => button(h("bdi", way.name), () => choose(way), "", { "aria-pressed": isChosen(way, rules) });
  const forget = (/** @type {string} */ name) => request(address("ways", { game, name }), { method: "DELETE" }).then(setWays, report);
  const save = (/** @type {string} */ name) => post("ways", { game, name, rules }).then(setWays, report);
  const unfold = (/** @type {{currentTarget: HTMLDetailsElement}} */ { currentTarget }) => (currentTarget.open = true);
  const { plain, folded } = ruleControls(offer, rules, setRules);
  return [
    plain,
    h("h3", t("house-rules")),
    shown.length > 0 && h("div.ways", shown.map(wayButton)),
    h("p.quiet.rule-lines", lines.join(" ")),
    h(
      "details.fold",
      { onInvalidCapture: unfold },
      h("summary", t("house-rules.change"), icon("down")),
      h("div.list", { key: choices }, folded),
      part(Saving, { saved, save }),
      saved.filter((way) => isChosen(way, rules)).map(({ name }) => button(t("own-way.forget", { name }), () => forget(name), "plain")),
    ),
  ];
}

/** @param {{saved: Api.Way[], save: (name: string) => Promise<unknown>}} props */
function Saving({ saved, save }) {
  const [name, setName] = useState("");
  const submit = () => name.trim() && save(name).then(() => setName(""));
  // Enter would otherwise start the game, whose form this is in.
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && (event.preventDefault(), submit());
  const label = saved.some((way) => isSameName(way.name, name)) ? t("own-way.replace") : t("save");
  const box = textBox(name, setName, { "aria-label": t("own-way"), placeholder: t("own-way"), maxlength: 40, onKeyDown });
  return h("div.line", box, button(label, submit, "", { disabled: !name.trim() }));
}

// Entering a call, by tapping or typing. The table says what may come next, so no rule is kept here.
import { SUITS } from "./cards.js";
import { request, table } from "./connection.js";
import { button, capitalised, fill, h } from "./dom.js";
import { act, openSheet, report } from "./sheet.js";

const RANK_TEXT = { 11: "J", 12: "Q", 13: "K", 14: "A" };
const FIRST_PROMPTS = { 2: "Higher pair", 4: "Top card", 5: "Top card", 6: "The three", 8: "Top card" };
const SECOND_PROMPTS = { 2: "Lower pair", 6: "The pair" };

export function enterCall(name) {
  const seat = table.view.turn ?? undefined;
  const submit = (text) => act({ type: "call", call: text, seat });
  const picker = h("div.stack");
  async function showStep(path) {
    try {
      const menu = await request(`calls?${new URLSearchParams({ begun: path.at(-1) ?? "" })}`);
      const choose = (choice) => (choice.last ? submit(choice.text) : showStep([...path, choice.text]));
      fill(picker, step(menu, choose, submit, () => showStep(path.slice(0, -1))));
    } catch (error) {
      report(error);
    }
  }
  openSheet(`${name}'s call`, [typingBox(submit), picker], (view) => [view.round, view.challenge?.id, view.calls?.length]);
  showStep([]);
}

function step({ call, complete, choices }, choose, submit, back) {
  const key = (choice, label) => button(label, () => choose(choice), "", { "aria-label": call && choice.text });
  if (!call) {
    if (!choices.length) return h("p", "Nothing is higher, so the only answer is a challenge.");
    return h("div.kinds", choices.map((choice) => key(choice, capitalised(choice.text.replace(/^a /, "")))));
  }
  const label = ({ suit, ranks }) => (suit ? SUITS[suit].symbol : (RANK_TEXT[ranks.at(-1)] ?? String(ranks.at(-1))));
  const prompt = choices[0]?.suit ? "Suit" : rankPrompt(call);
  return [
    h("div.line", h("p.call.grow", call.text), button("Back", back, "plain")),
    choices.length > 0 && h("h3", complete ? `${prompt}, if it was named` : prompt),
    h("div.ranks", choices.map((choice) => key(choice, label(choice)))),
    complete && button(`Enter “${call.text}”`, () => submit(call.text), "primary"),
  ];
}

function rankPrompt({ kind, ranks }) {
  if (ranks.length === 0) return FIRST_PROMPTS[kind] ?? "Rank";
  return (ranks.length === 1 && SECOND_PROMPTS[kind]) || "Kicker";
}

function typingBox(submit) {
  const understood = h("p.quiet", { role: "status" }, "Or tap it:");
  const input = h("input", {
    "aria-label": "Type or dictate the call",
    placeholder: "Type or dictate it",
    maxlength: 200,
    autocomplete: "off",
    enterkeyhint: "send",
  });
  let timer;
  async function explain() {
    const text = input.value;
    const words = text.trim()
      ? await request(`calls?${new URLSearchParams({ text })}`).then((call) => `Understood as “${call.text}”`, (error) => error.message)
      : "Or tap it:";
    if (text === input.value) understood.textContent = words;
  }
  input.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(explain, 200);
  };
  function onsubmit(event) {
    event.preventDefault();
    submit(input.value);
  }
  return h("form.stack", { onsubmit }, h("div.line", input, h("button", "Enter")), understood);
}

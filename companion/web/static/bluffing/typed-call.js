// Entering a call by typing or dictating it.
import { button, form, h, textBox } from "../core/dom.js";
import { address, inWords, Refusal, useReply } from "../core/requests.js";
import { t } from "../core/words.js";
import { useEffect, useState } from "../vendor/preact.js";

const PAUSE_MS = 200;

/** @param {{send: (call: unknown) => unknown, onBegun: () => void}} props */
export function TypedCall({ send, onBegun }) {
  const [text, setText] = useState("");
  const [settled, setSettled] = useState("");
  useEffect(() => {
    if (text) onBegun();
    const timer = setTimeout(setSettled, PAUSE_MS, text.trim());
    return () => clearTimeout(timer);
  }, [text]);
  /** @type {{reply?: Api.CallView, error?: unknown}} */
  const { reply, error } = useReply(settled ? address("calls", { text: settled }) : null);
  const readings = error instanceof Refusal ? error.readings : [];
  const box = textBox(text, setText, {
    "aria-label": t("type-the-call"),
    placeholder: t("type-the-call"),
    maxlength: 200,
    required: true,
    enterkeyhint: "send",
  });
  return form(
    "form.stack",
    () => send(text),
    settled && h("p.quiet", { role: "status" }, error ? inWords(error) : reply && t("understood-as", { call: reply.text })),
    readings.length > 0 && h("div.row", readings.map(({ text: words, ...call }) => button(words, () => send(call), "primary"))),
    h("div.line", box, h("button", t("enter"))),
  );
}

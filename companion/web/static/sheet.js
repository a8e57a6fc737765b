// The sheet that rises from the bottom, and the reporting of refusals.
import { Refusal, sendCommand, table } from "./connection.js";
import { button, byId, fill, h } from "./dom.js";
import { isWatching } from "./phone.js";

const sheet = byId("sheet");
let subject = null;
let problemTimer;
let sending = false;

sheet.addEventListener("click", (event) => {
  if (event.target === sheet && event.offsetY < 0) closeSheet(); // a tap on the backdrop
});

/** The sheet closes by itself when `about(view)` changes: what it was for has passed. */
export function openSheet(title, content, about = () => null) {
  subject = { about, was: JSON.stringify(about(table.view)) };
  const heading = h("h2.grow", { id: "sheet-title", tabindex: -1 }, title);
  const top = h("div.line", heading, button("Close", closeSheet, "plain"));
  fill(sheet, h("div.stack", top, h("p.problem", { role: "alert" }), content));
  if (!sheet.open) sheet.showModal();
  heading.focus();
}

export function closeSheet() {
  sheet.close();
  fill(sheet);
}

export function closeSheetIfOutdated(view) {
  if (sheet.open && JSON.stringify(subject.about(view)) !== subject.was) closeSheet();
}

export function report(error) {
  const place = sheet.open ? sheet.querySelector(".problem") : byId("problem");
  place.textContent = error instanceof Refusal ? error.message : "The table did not answer. Check the Wi-Fi.";
  clearTimeout(problemTimer);
  problemTimer = setTimeout(() => (byId("problem").textContent = ""), 5000);
}

/** Send a command and close the sheet, or say why it was refused. A double tap sends it once. */
export async function act(command) {
  if (sending || (isWatching() && table.view.game)) return;
  sending = true;
  const opened = subject;
  try {
    await sendCommand(command);
    byId("problem").textContent = "";
    if (subject === opened) closeSheet();
  } catch (error) {
    report(error);
  } finally {
    sending = false;
  }
}

export const commandButton = (label, command, classes, attributes) =>
  button(label, () => act(command), classes, attributes);

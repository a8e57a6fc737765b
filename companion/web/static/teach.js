// Teaching the companion a deck's jokers, or any card that it struggles with.
import { cardFace, cardName, deckGrid } from "./cards.js";
import { request, table } from "./connection.js";
import { button, h } from "./dom.js";
import { withPhoto } from "./photo.js";
import { closeSheet, openSheet, report } from "./sheet.js";

const thePause = (view) => view.camera_setup;

export function teachPanel({ taught }) {
  const known = Object.keys(taught);
  const pickCard = () => openSheet("Which card?", deckGrid(showCard), thePause);
  return h(
    "section.panel",
    h("h2", "Teach my deck"),
    h("p.quiet", known.length ? "It has been taught:" : "Show it your jokers, or a card that it keeps asking about."),
    known.length > 0 && h("div.cards", known.map((card) => cardFace(card))),
    h("div.row", button("Teach the jokers", () => showCard("JK")), button("Teach another card", pickCard)),
    known.length > 0 && button("Forget what was taught", confirmForgetting, "plain"),
  );
}

function showCard(card) {
  const teach = (photo) => request(`taught/${card}`, { method: "POST", body: photo }).then(closeSheet);
  const what = card === "JK" ? "jokers" : cardName(card);
  const content = [
    h("p", `Lay the ${what} face up and flat, with no other card in view.`),
    table.view.devices.camera?.state === "ok" && button("It is under the camera", () => teach().catch(report), "primary"),
    button("Take a photo of it", withPhoto(teach)),
  ];
  openSheet(`Teach the ${what}`, content, thePause);
}

function confirmForgetting() {
  const forget = () => request("taught", { method: "DELETE" }).then(closeSheet, report);
  openSheet("Forget every taught card?", button("Forget them", forget, "primary"), thePause);
}

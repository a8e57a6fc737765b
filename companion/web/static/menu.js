// Everything that is not part of an ordinary round.
import { post, request, table } from "./connection.js";
import { button, fill, h } from "./dom.js";
import { rulesInWords } from "./house-rules.js";
import { openFines } from "./mayhem/sheets.js";
import { newGameSheet } from "./new-game.js";
import { act, closeSheet, commandButton, openSheet, report } from "./sheet.js";

const theLog = (view) => view.version;

export function openMenu() {
  const view = table.view;
  const inPlay = view.game && view.phase !== "over";
  const setUpCamera = () => post("camera/setup", { active: true }).then(closeSheet, report);
  openSheet("Menu", [
    button("Invite", () => openSheet("Invite", invitation())),
    view.history?.length > 0 && button("Earlier rounds", openHistory),
    inPlay && (view.game === "mayhem" ? button("Collect a fine", openFines) : button("Join or leave", openSeats)),
    inPlay && view.phase !== "dealing" && commandButton("Misdeal: void this round", { type: "misdeal" }),
    button(view.devices.camera?.state === "off" ? "Teach my deck" : "Camera set-up and teaching", setUpCamera),
    view.game && [button("New game", newGameSheet), h("p.quiet", rulesInWords(view.game, view.rules).map((pair) => `${pair.join(": ")}.`).join(" "))],
    Object.values(view.devices).map((device) => h("p.quiet", device.message)),
  ]);
}

export function openUndo() {
  const { undo, version } = table.view;
  openSheet("Take this back?", [h("p.call", undo), commandButton("Undo it", { type: "undo", version }, "primary")], theLog);
}

export function invitation() {
  const place = h("div.stack.centred");
  const show = ({ qr, code, url }) =>
    fill(place, h("img.qr", { src: qr, alt: "QR code to join" }), h("p.code", code), h("p.quiet", url));
  request("invitation").then(show, report);
  return place;
}

function openHistory() {
  const deal = ({ round, reason }) => h("li.player.line", h("span.seat", String(round)), h("span.grow", reason));
  const line = (round) =>
    h(
      "li.player.line",
      h("span.seat", String(round.round)),
      h("div.grow", h("b", round.name ? `${round.name} lost` : "Struck out"), h("span.quiet", round.reason)),
      button("Amend", () => openAmend(round), "plain", { "aria-label": `Amend round ${round.round}` }),
    );
  openSheet("Earlier rounds", h("ul", table.view.history.map(table.view.game === "mayhem" ? deal : line).reverse()), theLog);
}

function openAmend({ round, loser, players }) {
  const amend = (label, seat) => seat !== loser && commandButton(label, { type: "amend", round, loser: seat });
  const choices = [...players.map(({ seat, name }) => amend(`${name} lost it`, seat)), amend("Strike it out", null)];
  openSheet(`Amend round ${round}`, choices, theLog);
}

function openSeats() {
  const { players, away } = table.view;
  const line = ({ seat, name }) =>
    h(
      "li.player.line",
      h("span.seat", String(seat)),
      h("b.grow", name),
      commandButton("Leave", { type: "leave", seat }, "plain", { "aria-label": `${name} leaves` }),
    );
  const name = h("input", { "aria-label": "Newcomer's name", placeholder: "Newcomer's name", required: true, dir: "auto" });
  function onsubmit(event) {
    event.preventDefault();
    act({ type: "join", name: name.value });
  }
  const content = [
    h("ul", players.map(line)),
    away.map((returner) => commandButton(`${returner} is back`, { type: "join", name: returner })),
    h("form.line", { onsubmit }, name, h("button", "Join")),
    h("p.quiet", "A newcomer takes the first free seat and the worst score still in play."),
  ];
  openSheet("Join or leave", content, (view) => view.players);
}

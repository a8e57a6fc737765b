// Everything that is not part of an ordinary round.
import { confirmPowerOff, openInvitation } from "./appliance.js";
import { post, request, table } from "./connection.js";
import { openCrib } from "./crib.js";
import { button, h } from "./dom.js";
import { openLastNight, openLeague } from "./league.js";
import { openFines } from "./mayhem/sheets.js";
import { newGameSheet } from "./new-game.js";
import { isWatching, phone, remember } from "./phone.js";
import { act, closeSheet, commandButton, openSheet, report } from "./sheet.js";
import { setSound } from "./sound.js";

const theLog = (view) => view.version;

export function openMenu() {
  const view = table.view;
  const toggle = (label, checked, set) =>
    h("label.line", h("span.grow", label), h("input", { type: "checkbox", checked, onchange: (event) => set(event.target.checked) }));
  openSheet("Menu", [
    h(
      "div.kinds",
      view.game && button("How to play", openCrib),
      button("Invite", openInvitation),
      view.history?.length > 0 && button("Earlier rounds", openHistory),
      button("Tonight's card", openLastNight),
      button("The league", openLeague),
    ),
    !(isWatching() && view.game) && [h("h3", "The table"), h("div.kinds", tableButtons(view))],
    h("h3", "This phone"),
    toggle("Sound, and a spoken verdict", phone.sound, setSound),
    toggle("Always dark", phone.dark, (dark) => remember({ dark })),
    Object.values(view.devices).map((device) => h("p.quiet", device.message)),
  ]);
}

function tableButtons({ game, phase, devices }) {
  const inPlay = game && phase !== "over";
  const setUpCamera = () => post("camera/setup", { active: true }).then(closeSheet, report);
  return [
    game && button("New game", newGameSheet),
    inPlay && (game === "mayhem" ? button("Collect a fine", openFines) : button("Join or leave", openSeats)),
    inPlay && phase !== "dealing" && commandButton("Misdeal: void this round", { type: "misdeal" }),
    button(devices.camera?.state === "off" ? "Teach my deck" : "Camera set-up and teaching", setUpCamera),
    devices.power && button("Shut down the Pi", confirmPowerOff),
  ];
}

export function openUndo() {
  const { undo, version } = table.view;
  openSheet("Take this back?", [h("p.call", undo), commandButton("Undo it", { type: "undo", version }, "primary")], theLog);
}

function openHistory() {
  const deal = ({ round, reason }) => h("li.player.line", h("span.seat", String(round)), h("span.grow", reason));
  const line = (round) =>
    h(
      "li.player.line",
      h("span.seat", String(round.round)),
      h("div.grow", h("b", round.name ? `${round.name} lost` : "Struck out"), h("span.quiet", round.reason)),
      !isWatching() && button("Amend", () => openAmend(round), "plain", { "aria-label": `Amend round ${round.round}` }),
    );
  const show = ({ rounds }) => openSheet("Earlier rounds", h("ul", rounds.map(table.view.game === "mayhem" ? deal : line).reverse()), theLog);
  request("history").then(show, report);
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

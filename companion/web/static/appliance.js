// Looking after the table itself: inviting people, its code, a backup on offer, and shutting down.
import { post, request, table } from "./connection.js";
import { button, fill, h } from "./dom.js";
import { closeSheet, openSheet, report } from "./sheet.js";

export function invitation() {
  const place = h("div.stack.centred");
  const show = ({ qr, code, url }) =>
    fill(place, h("img.qr", { src: qr, alt: "QR code to join" }), h("p.code", code), h("p.quiet", url));
  request("invitation").then(show, report);
  return place;
}

export function openInvitation() {
  openSheet("Invite", [
    invitation(),
    h("a.button", { href: "/screen" }, "Use this device as the big screen"),
    h("div.row", h("a.button", { href: "/api/table-card.pdf", download: true }, "Card to print"), button("Change the code", confirmNewCode)),
  ]);
}

function confirmNewCode() {
  const change = () => post("code", {}).then(openInvitation, report);
  const warning = h("p", "Every other phone will have to join again, and printed cards will stop working.");
  openSheet("Change the join code?", [warning, button("Change it", change, "primary")]);
}

export function confirmPowerOff() {
  const powerOff = () => post("power-off", {}).then(closeSheet, report);
  const note = table.view.game && h("p", "The game is saved, and carries on when the Pi is next switched on.");
  openSheet("Shut down the Pi?", [note, button("Shut down", powerOff, "primary")]);
}

export function backupPanel(offer) {
  const answer = (restore) => () => post("backup", { restore }).catch(report);
  return h(
    "section.panel.attention",
    h("p.call", "Restore the saved games?"),
    h("p", offer),
    h("div.row", button("Restore the backup", answer(true), "primary"), button("Start afresh", answer(false))),
  );
}

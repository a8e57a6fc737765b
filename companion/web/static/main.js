// Draws each view as it arrives.
import { backupPanel, invitation } from "./appliance.js";
import { callingScreen, overScreen } from "./between-rounds.js";
import { cameraSetUpScreen } from "./camera-setup.js";
import { followTable, nameAt, table } from "./connection.js";
import { demoPanel } from "./demo.js";
import { button, byId, h, redraw } from "./dom.js";
import { dealingScreen, dealScreen } from "./mayhem/screens.js";
import { openMenu, openUndo } from "./menu.js";
import { newGameForm } from "./new-game.js";
import { isBigScreen, isWatching, onPhoneChange, phone } from "./phone.js";
import { ownButtons, playersPanel } from "./players.js";
import { revealScreen } from "./reveal.js";
import { closeSheetIfOutdated } from "./sheet.js";
import { announce, setSound } from "./sound.js";

const [REST_MS, TRIED_MS] = [500, 2500];
const SCREENS = { calling: callingScreen, reveal: revealScreen, over: overScreen, dealing: dealingScreen, drawing: dealScreen, betting: dealScreen };

function header({ game, title, round, undo, devices }) {
  const where = [round && `${game === "mayhem" ? "Deal" : "Round"} ${round}`, devices.demo && "simulated"].filter(Boolean).join(", ");
  const name = h("div.grow", h("h1", title ?? "Table companion"), h("p.quiet", where));
  if (isBigScreen) return [name, button("Sound", () => setSound(!phone.sound), "plain", { "aria-pressed": String(phone.sound) })];
  return [name, undo && !isWatching() && button("Undo", openUndo, "plain"), button("Menu", openMenu, "plain")];
}

function firstScreen({ devices }) {
  const missing = Object.values(devices).filter((device) => device.state === "off");
  if (isBigScreen) return h("section.panel", h("h2", "Scan the square, and start a game on your phone"));
  return [
    h("section.panel", h("h2", "New game"), newGameForm()),
    h("section.panel", h("h2", "Others join here"), invitation(), missing.map(({ message }) => h("p.quiet", message))),
  ];
}

let lastScene, lastTried, triedTimer;

/** A tap aimed at the screen that has just gone must not land on whatever took its place. */
function restAfterSceneChange({ phase, round, question, proposal, last_bet: lastBet }) {
  const scene = JSON.stringify([phase, round, question?.seen, proposal?.loser, proposal?.kind, lastBet]);
  if (lastScene && scene !== lastScene) {
    const main = document.querySelector("main");
    main.classList.add("resting");
    setTimeout(() => main.classList.remove("resting"), REST_MS);
  }
  lastScene = scene;
}

function showTriedButton({ tried_button: tried }) {
  const presses = tried?.presses ?? 0;
  const isNew = presses > lastTried;
  lastTried = presses;
  if (!isNew) return;
  function show(seat) {
    document.querySelectorAll("[data-seat]").forEach((badge) => badge.classList.toggle("tried", Number(badge.dataset.seat) === seat));
    byId("tried").textContent = seat ? `That button is seat ${seat}${nameAt(seat) ? `: ${nameAt(seat)}` : ""}.` : "";
  }
  show(tried.seat);
  clearTimeout(triedTimer);
  triedTimer = setTimeout(show, TRIED_MS, null);
}

function draw(view) {
  const faults = Object.values(view.devices).filter((device) => device.state === "fault");
  const isPlaying = view.game && !view.camera_setup;
  document.documentElement.classList.toggle("dark", phone.dark);
  document.body.classList.toggle("watching", isWatching() && Boolean(view.game || isBigScreen));
  closeSheetIfOutdated(view);
  restAfterSceneChange(view);
  redraw(byId("header"), [view.title, view.round, Boolean(view.undo), phone], () => header(view));
  redraw(byId("notice"), view.notice, () => view.notice);
  redraw(byId("faults"), [faults, view.backup_offer], () => [
    faults.map(({ message }) => h("p.problem", message)),
    view.backup_offer && backupPanel(view.backup_offer),
  ]);
  const setUp = [view.area, view.taught, view.grid_corners, view.devices.camera?.state];
  if (view.camera_setup) redraw(byId("stage"), setUp, () => cameraSetUpScreen(view));
  else if (view.game) redraw(byId("stage"), [{ ...view, tried_button: null }, phone], () => SCREENS[view.phase](view));
  else redraw(byId("stage"), "first", () => firstScreen(view));
  const scores = [view.players, view.phase, view.rules, view.turn, view.dealer, view.calls?.length, isPlaying, phone];
  redraw(byId("players"), scores, () => isPlaying && playersPanel(view));
  redraw(byId("own"), scores, () => isPlaying && ownButtons(view));
  redraw(byId("demo"), view.players.map(({ seat, name }) => [seat, name]), () => view.devices.demo && demoPanel(view));
  if (isBigScreen) redraw(byId("join"), "once", () => h("section.panel", h("h2", "Join"), invitation()));
  showTriedButton(view);
  announce(view);
}

onPhoneChange(() => draw(table.view));
followTable(draw, (isStale) => (byId("stale").hidden = !isStale));

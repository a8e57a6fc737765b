// Draws each view as it arrives.
import { callingScreen, overScreen } from "./between-rounds.js";
import { cameraSetUpScreen } from "./camera-setup.js";
import { followTable } from "./connection.js";
import { button, byId, h, redraw } from "./dom.js";
import { dealingScreen, dealScreen } from "./mayhem/screens.js";
import { invitation, openMenu, openUndo } from "./menu.js";
import { newGameForm } from "./new-game.js";
import { playersPanel } from "./players.js";
import { revealScreen } from "./reveal.js";
import { closeSheetIfOutdated } from "./sheet.js";

const REST_MS = 500;
const SCREENS = { calling: callingScreen, reveal: revealScreen, over: overScreen, dealing: dealingScreen, drawing: dealScreen, betting: dealScreen };

function header({ game, title, round, undo }) {
  return [
    h("div.grow", h("h1", title ?? "Table companion"), round && h("p.quiet", `${game === "mayhem" ? "Deal" : "Round"} ${round}`)),
    undo && button("Undo", openUndo, "plain"),
    button("Menu", openMenu, "plain"),
  ];
}

function firstScreen({ devices }) {
  const missing = Object.values(devices).filter((device) => device.state === "off");
  return [
    h("section.panel", h("h2", "New game"), newGameForm()),
    h("section.panel", h("h2", "Others join here"), invitation(), missing.map(({ message }) => h("p.quiet", message))),
  ];
}

let lastScene;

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

function draw(view) {
  const faults = Object.values(view.devices).filter((device) => device.state === "fault");
  closeSheetIfOutdated(view);
  restAfterSceneChange(view);
  redraw(byId("header"), [view.title, view.round, Boolean(view.undo)], () => header(view));
  redraw(byId("notice"), view.notice, () => view.notice);
  redraw(byId("faults"), faults, () => faults.map(({ message }) => h("p.problem", message)));
  if (view.camera_setup) redraw(byId("stage"), [view.area, view.taught, view.grid_corners], () => cameraSetUpScreen(view));
  else if (view.game) redraw(byId("stage"), view, () => SCREENS[view.phase](view));
  else redraw(byId("stage"), "first", () => firstScreen(view));
  const scores = [view.players, view.phase, view.rules, view.turn, view.dealer, view.calls?.length, view.camera_setup];
  redraw(byId("players"), scores, () => view.game && !view.camera_setup && playersPanel(view));
}

followTable(draw, (isStale) => (byId("stale").hidden = !isStale));

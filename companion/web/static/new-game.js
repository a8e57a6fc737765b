// Choosing a game, its players and its house rules.
import { request, table } from "./connection.js";
import { button, fill, h } from "./dom.js";
import { ruleControls } from "./house-rules.js";
import { act, openSheet, report } from "./sheet.js";

export const GAME_ORDER = ["menteur", "liars", "mayhem"];

export function newGameSheet() {
  openSheet("New game", newGameForm());
}

export function newGameForm() {
  const form = h("form.stack");
  request("games").then((games) => runForm(form, games, table.view), report);
  return form;
}

function runForm(form, games, view) {
  let game = view.game ?? "menteur";
  const names = view.players.map((player) => player.name);
  while (names.length < 2) names.push("");
  if (view.game) Object.assign(games[game].rules, view.rules);

  function draw() {
    const choose = (key) => () => {
      game = key;
      draw();
    };
    const gameButton = ([key, { title }]) => button(title, choose(key), "", { "aria-pressed": String(key === game) });
    const rules = games[game].rules;
    fill(
      form,
      h("div.row", GAME_ORDER.map((key) => [key, games[key]]).map(gameButton)),
      h("h3", "Players, in order to the left"),
      names.map(nameLine),
      names.length < games[game].most_players && button("Add a player", addPlayer, "plain"),
      h("h3", "House rules"),
      ruleControls(game, rules, draw),
      h("button.primary.pinned", view.game && view.phase !== "over" ? "End this game and start" : "Start"),
    );
  }
  function nameLine(name, place) {
    const label = `Name at seat ${place + 1}`;
    const oninput = (event) => (names[place] = event.target.value);
    const input = h("input", { value: name, oninput, "aria-label": label, placeholder: "Name", autocomplete: "off", dir: "auto" });
    const remove = () => {
      names.splice(place, 1);
      draw();
    };
    const removal = names.length > 2 && button("✕", remove, "plain", { "aria-label": `Remove seat ${place + 1}` });
    return h("div.line", h("span.seat", String(place + 1)), input, removal);
  }
  function addPlayer() {
    names.push("");
    draw();
    form.querySelector(`[aria-label="Name at seat ${names.length}"]`).focus();
  }
  form.onsubmit = (event) => {
    event.preventDefault();
    // Seats are buttons, so a blank in the middle keeps its place; blanks at the end are dropped.
    const seats = Math.max(2, names.findLastIndex((name) => name.trim()) + 1);
    const players = names.slice(0, seats).map((name, place) => name.trim() || `Seat ${place + 1}`);
    act({ type: "new_game", game, players, rules: games[game].rules });
  };
  draw();
}

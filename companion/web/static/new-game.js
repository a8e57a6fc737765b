// Choosing a game, its players and its house rules.
import { request, table } from "./connection.js";
import { button, fill, h } from "./dom.js";
import { ruleControls } from "./house-rules.js";
import { seatBadge } from "./players.js";
import { act, commandButton, openSheet, report } from "./sheet.js";

const GAME_ORDER = ["menteur", "liars", "mayhem"];

export function newGameSheet() {
  openSheet("New game", newGameForm());
}

/** One tap each: a rematch, and every other game that these players can play, with the rules that it last had. */
export function playAgainButtons(view) {
  const [place, players] = [h("div.row"), view.players.map((player) => player.name)];
  const start = (label, game, rules, classes) =>
    commandButton(label, { type: "new_game", game, players, rules, version: view.version }, classes);
  function show(games) {
    const others = GAME_ORDER.filter((key) => key !== view.game && players.length <= games[key].most_players);
    place.append(...others.map((key) => start(`Play ${games[key].title}`, key, games[key].rules)));
  }
  if (players.length < 2) return null;
  request("games").then(show, report);
  return [start("Rematch", view.game, view.rules, "primary"), place];
}

export function newGameForm() {
  const form = h("form.stack");
  request("games").then((games) => runForm(form, games, table.view), report);
  return form;
}

function runForm(form, games, view) {
  let game = view.game ?? "menteur";
  let isEdited = false;
  let names = usualPlayers();

  /** Those at the table now, unless Mayhem's two are only some of them. */
  function usualPlayers() {
    const [seated, last] = [view.players.map((player) => player.name), games[game].players];
    const isOtherCompany = game === "mayhem" ? seated.length > 2 : view.game === "mayhem" && seated.every((name) => last.includes(name));
    const usual = (isOtherCompany && last.length ? last : seated).slice(0, games[game].most_players);
    return usual.length > 1 ? usual : [usual[0] ?? "", ""];
  }
  function draw() {
    const choose = (key) => () => {
      game = key;
      if (!isEdited) names = usualPlayers();
      draw();
    };
    const gameButton = ([key, { title }]) => button(title, choose(key), "", { "aria-pressed": String(key === game) });
    const rules = games[game].rules;
    fill(
      form,
      h("div.row.games", GAME_ORDER.map((key) => [key, games[key]]).map(gameButton)),
      h("h3", "Players, in order to the left"),
      view.devices.pins?.state === "ok" && [null, "over", "dealing"].includes(view.phase) && h("p.quiet", "Press your button to see which seat it is."),
      names.map(nameLine),
      names.length < games[game].most_players && button("Add a player", addPlayer, "plain"),
      h("h3", "House rules"),
      ruleControls(game, rules, draw),
      h("button.primary.pinned", view.game && view.phase !== "over" ? "End this game and start" : "Start"),
    );
  }
  function nameLine(name, place) {
    const label = `Name at seat ${place + 1}`;
    const oninput = (event) => ((names[place] = event.target.value), (isEdited = true));
    const input = h("input", { value: name, oninput, "aria-label": label, placeholder: "Name", autocomplete: "off", dir: "auto" });
    const remove = () => {
      names.splice(place, 1);
      isEdited = true;
      draw();
    };
    const removal = names.length > 2 && button("✕", remove, "plain", { "aria-label": `Remove seat ${place + 1}` });
    return h("div.line", seatBadge(place + 1), input, removal);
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

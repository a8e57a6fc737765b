// Choosing a game, its players and its house rules.
import { request, table } from "./connection.js";
import { button, fill, h } from "./dom.js";
import { act, openSheet, report } from "./sheet.js";

const upTo = (low, high) => Array.from({ length: high - low + 1 }, (_, step) => [low + step, String(low + step)]);

export const HOUSE_RULES = {
  penalty_limit: { label: "Penalties to lose", choices: upTo(1, 20) },
  better_counts: { label: "A better hand counts" },
  nuts: { label: "Nuts may be called" },
  twos_wild: { label: "Twos are wild" },
  name_everything: { label: "Name every rank and suit" },
  max_cards: { label: "Most cards held", choices: upTo(2, 5) },
  next_dealer: { label: "Next dealer", choices: [["loser", "The loser"], ["left", "To the left"]] },
  log_calls: { label: "Log every call" },
};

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
      h("div.row", Object.entries(games).sort().reverse().map(gameButton)),
      h("h3", "Players, in order to the left"),
      names.map(nameLine),
      names.length < games[game].most_players && button("Add a player", addPlayer, "plain"),
      h("h3", "House rules"),
      Object.keys(HOUSE_RULES).filter((key) => key in rules).map((key) => ruleLine(key, rules)),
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

function ruleLine(key, rules) {
  const { label, choices } = HOUSE_RULES[key];
  const options = choices?.map(([value, text]) => h("option", { selected: value === rules[key] }, text));
  const control = choices
    ? h("select", { onchange: (event) => (rules[key] = choices[event.target.selectedIndex][0]) }, options)
    : h("input", { type: "checkbox", checked: rules[key], onchange: (event) => (rules[key] = event.target.checked) });
  return h("label.line", h("span.grow", label), control);
}

// Tonight's card, earlier nights, the standings over all of them, and exports.
import { request } from "./connection.js";
import { button, counted, h, signed } from "./dom.js";
import { nightCard, nightInWords, sayDate } from "./night-card.js";
import { openSheet, report } from "./sheet.js";

const NOTHING_YET = "Nothing has been played yet.";
const download = (label, href, name) => h("a.button", { href, download: name ?? true }, label);

export async function openLastNight() {
  const { nights } = await request("league").catch((error) => report(error) ?? {});
  if (nights?.length) openNight(nights.length);
  else if (nights) openSheet("Tonight", h("p", NOTHING_YET));
}

function openNight(number) {
  function show(night) {
    const picture = nightCard(night);
    const alt = nightInWords(night).map(([heading, lines]) => `${heading}: ${lines.join("; ")}.`).join(" ");
    openSheet(sayDate(night.date), [
      h("img.night-card", { src: picture, alt }),
      download("Save as a picture", picture, `card-night-${night.date}.png`),
      standingsTable(night.standings),
    ]);
  }
  request(`nights/${number}`).then(show, report);
}

export function openLeague() {
  function show({ nights, standings }) {
    const night = ({ number, date, games }) => button(`${sayDate(date)}: ${counted(games, "game")}`, () => openNight(number), "plain");
    const exports = h("div.row", download("Export CSV", "/api/export.csv"), download("Export JSON", "/api/export.json"));
    openSheet("The league", nights.length ? [standingsTable(standings), exports, h("h3", "Nights"), nights.map(night).reverse()] : h("p", NOTHING_YET));
  }
  request("league").then(show, report);
}

function standingsTable(standings) {
  const columns = [
    ["Games won", (own) => `${own.won}/${own.games}`],
    ["Rounds lost", (own) => `${own.rounds_lost}/${own.rounds}`],
    standings.some((own) => own.chips) && ["Chips", (own) => signed(own.chips)],
  ].filter(Boolean);
  const row = (own) => h("tr", h("th", { scope: "row", dir: "auto" }, own.name), columns.map(([, cell]) => h("td", cell(own))));
  const headings = ["Player", ...columns.map(([heading]) => heading)].map((heading) => h("th", { scope: "col" }, heading));
  return h("table", h("thead", h("tr", headings)), h("tbody", standings.map(row)));
}

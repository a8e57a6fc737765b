// For someone who has never played: the game in a few lines, the ladder of hands, the house rules and the buttons.
import { cardFace } from "./cards.js";
import { table } from "./connection.js";
import { h } from "./dom.js";
import { rulesInWords } from "./house-rules.js";
import { openSheet } from "./sheet.js";

const LADDER = [
  ["Five of a kind", "As Ah Ad Ac JK"],
  ["Straight flush", "9h 8h 7h 6h 5h"],
  ["Four of a kind", "Qs Qh Qd Qc"],
  ["Full house", "Ks Kh Kd 4s 4c"],
  ["Flush", "Js 9s 7s 4s 3s"],
  ["Straight", "Td 9c 8s 7h 6d"],
  ["Three of a kind", "7s 7h 7c"],
  ["Two pair", "Js Jd 5h 5c"],
  ["Pair", "9s 9d"],
  ["High card", "Ah"],
];
const GAMES = {
  menteur: {
    how: [
      "One hand of five cards goes round to the left. Its holder calls a poker hand, true or not.",
      "The next player challenges, or takes the hand, swaps up to four cards and must call higher.",
      "Challenged? Show the cards that make your call, or concede. Jokers are wild.",
      "Whoever was wrong takes a penalty. Reach the limit and you lose.",
    ],
    buttons: [["Tap", "Challenge. Again, withdraw"], ["Hold", "In a challenge, concede"]],
  },
  liars: {
    how: [
      "Everyone holds hidden cards. A bid names a poker hand among all of them together.",
      "On your turn, bid higher, or call Bluff (it is not there) or Nuts (it is, and nothing higher is).",
      "Then everyone shows. Whoever was wrong holds one more card from now on.",
      "Lose with a full hand and you are out. The last one left wins.",
    ],
    buttons: [["Tap", "Bluff. Again, withdraw"], ["Hold", "Nuts. In a challenge, concede"]],
  },
  mayhem: {
    how: [
      "Draw until your face-up cards beat the card to beat and, after that, the other hand. Then stop.",
      "Flip one of your own cards for nothing, or buy from a stack onto your square in that column.",
      "What you cover is dead: remember it. The new leader checks or bets, and the other player draws.",
      "Fold, or run out of draws, and the other player takes the pot. Equal hands go by suit: spades, hearts, diamonds, clubs.",
    ],
    buttons: [["Tap", "Check, match, or collect a fine"], ["Double tap", "Bet or raise"], ["Hold", "Fold"]],
  },
};
const TABLE_BUTTON = ["Table button", "Tap to confirm, or to waive a fine. Hold to undo"];

export const pairs = (rows) => h("dl", rows.map(([term, meaning]) => h("div", h("dt", term), h("dd", meaning))));

export function openCrib() {
  const { game, title, rules } = table.view;
  const wild = game === "menteur" ? "JK" : rules.twos_wild && "2c";
  const rung = ([kind, cards]) =>
    h("li.line", h("span.grow", kind), h("span.cards", cards.replace("JK", wild).split(" ").map((card) => cardFace(card, "small"))));
  openSheet(`How to play ${title}`, [
    h("ol.stack", GAMES[game].how.map((line) => h("li", line))),
    h("h3", "Hands, best first"),
    h("ul.ladder", LADDER.slice(wild ? 0 : 1).map(rung)),
    h("h3", "Tonight's house rules"),
    pairs(rulesInWords(game, rules)),
    h("h3", "Your button"),
    pairs([...GAMES[game].buttons, TABLE_BUTTON]),
  ]);
}

// The screen during a challenge.
import { enterCall } from "./call-sheet.js";
import { crop, enterCards, fixCard } from "./card-sheets.js";
import { cardFace } from "./cards.js";
import { nameAt, Refusal, request, table } from "./connection.js";
import { button, counted, h } from "./dom.js";
import { playsFor } from "./phone.js";
import { withPhoto } from "./photo.js";
import { act, commandButton, openSheet } from "./sheet.js";

const allSeen = (reading) => [...reading.cards, ...reading.unread];

export function revealScreen(view) {
  const { challenge, question, proposal } = view;
  const concede = (seat) => commandButton(`${nameAt(seat)} concedes`, { type: "concede", seat });
  const parties = [challenge.caller, challenge.challenger];
  const noCardDown = allSeen(view.reading).length === 0;
  return [
    h("section.panel", h("h2", challenge.text), callLine(view)),
    question && questionPanel(question, view.reading),
    proposal && !proposal.more_may_come && proposalPanel(proposal),
    cardsPanel(view),
    proposal?.more_may_come && proposalPanel(proposal),
    h("div.row", (parties.some(playsFor) ? parties.filter(playsFor) : parties).map(concede)),
    noCardDown &&
      h(
        "div.row",
        commandButton("Withdraw", { type: "withdraw" }, "plain"),
        button("Change challenge", changeChallenge, "plain"),
      ),
  ];
}

function callLine({ challenge, rules }) {
  const enter = () => enterCall(nameAt(challenge.caller));
  if (!challenge.call) return button(`Enter ${nameAt(challenge.caller)}'s call`, enter, "primary");
  return h("div.line", h("p.call.grow", challenge.call.text), !rules.log_calls && button("Change call", enter, "plain"));
}

function questionPanel(question, reading) {
  const answer = (card) => ({ type: "answer", seen: question.seen, card });
  const seen = allSeen(reading).find((one) => one.id === question.seen);
  const options = question.options.map((card) => cardFace(card, "", () => act(answer(card))));
  return h(
    "section.panel.attention",
    h("p.call", question.text),
    h("div.line", crop(question.picture), h("div.cards.grow", options)),
    h("div.row", button(options.length ? "Another card" : "Pick the card", () => fixCard(seen, "answer")), commandButton("Not a card", answer(null))),
  );
}

function proposalPanel({ loser, reason, more_may_come: moreMayCome }) {
  const label = `${moreMayCome ? "No more cards" : "Confirm"}: ${nameAt(loser)} loses`;
  const confirm = commandButton(label, { type: "confirm", loser }, moreMayCome ? "" : "primary");
  return moreMayCome ? confirm : h("section.panel.attention", h("p", reason), confirm);
}

function cardsPanel({ reading, devices }) {
  const face = (seen) => {
    const fix = reading.entered ? enterCards : () => fixCard(seen);
    return h("li", cardFace(seen.card, seen.sure ? "" : "doubtful", fix, seen.sure ? "" : ", doubtful"));
  };
  const add = h("li", button("+", () => fixCard(null), "card.add", { "aria-label": "Add a card" }));
  const watching = devices.camera?.state === "ok" && reading.cards.length === 0;
  return h(
    "section.panel",
    h(reading.too_many ? "p.problem" : "p.call", reading.status),
    watching && h("p.quiet", "Lay the cards face up under the camera."),
    reading.leftovers > 0 && leftoversWarning(reading.leftovers),
    h("ul.cards", allSeen(reading).map(face), !reading.entered && add),
    reading.cards.length > 0 && h("p.quiet.hint", "Tap a card to fix it."),
    h("div.row", !reading.entered && button("Send a photo", withPhoto(sendPhoto)), button("Enter the cards", enterCards)),
  );
}

function leftoversWarning(number) {
  return h(
    "div.line",
    h("p.problem.grow", `Clear away the ${counted(number, "card")} left from the last round.`),
    commandButton("They count", { type: "count_leftovers" }, "plain"),
  );
}

async function sendPhoto(photo) {
  const before = JSON.stringify(table.view.reading);
  const view = await request("photo", { method: "POST", body: photo });
  if (JSON.stringify(view.reading) === before) {
    throw new Refusal("No new cards in that photo. Try closer, with the corners showing.");
  }
}

function changeChallenge() {
  const { challenge, players, rules } = table.view;
  const change = (label, fields) => commandButton(label, { type: "change_challenge", ...fields });
  const others = rules.log_calls ? [] : players.filter(({ seat, out }) => !out && seat !== challenge.challenger);
  openSheet(
    "Change the challenge",
    [
      rules.nuts && change(challenge.nuts ? "It was Bluff" : "It was Nuts", { nuts: !challenge.nuts }),
      others.map(({ seat, name }) => change(`It was ${name} who challenged`, { seat })),
    ],
    (view) => view.challenge?.id,
  );
}

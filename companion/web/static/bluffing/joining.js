// Players who arrive late, come back or leave.
import { act, commandButton } from "../core/commands.js";
import { dropDown, field, form, h, textBox } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { chip } from "../parts/seat.js";
import { useState } from "../vendor/preact.js";
import { game } from "./view.js";

export const openJoining = () => openSheet({ title: () => t("join-or-leave"), body: Joining, about: () => game().game });

function Joining() {
  const { players, away, most_players: most } = game();
  const [name, setName] = useState("");
  const [after, setAfter] = useState(/** @type {number | null} */ (null));
  const last = players[players.length - 1].seat;
  /** @type {[number, string][]} */
  const gaps = players.map((player, place) => [
    player.seat,
    t("between", { first: player.name, second: players[(place + 1) % players.length].name }),
  ]);
  const line = (/** @type {Api.PlayerView} */ player) =>
    h(
      "li.line",
      chip(player.name),
      h("b.grow.cut", player.name),
      commandButton(t("leave"), { type: "leave", seat: player.seat }, "plain", { "aria-label": t("leave.name", { name: player.name }) }),
    );
  const newcomer = textBox(name, setName, { "aria-label": t("newcomers-name"), placeholder: t("newcomers-name"), required: true });
  return [
    players.length < most &&
      form(
        "form.stack",
        () => act({ type: "join", name, after: after ?? last }),
        newcomer,
        field(t("sits"), dropDown(gaps, after ?? last, setAfter)),
        h("button.primary", t("join")),
        away.map((returner) => commandButton(t("is-back", { name: returner }), { type: "join", name: returner, after })),
        h("p.quiet", t("newcomer-note")),
      ),
    h("ul.list", players.map(line)),
  ];
}

// The latest view, for sheets that are open only in a bluffing game.
import { table } from "../core/state.js";

export const game = () => /** @type {Bluffing} */ (table.view);

/** @param {Api.ReadingView} reading */
export const cardsDown = (reading) => [...reading.cards, ...reading.unread];

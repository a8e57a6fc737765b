// The latest view, for sheets that are open only in Mayhem.
import { table } from "../core/state.js";

export const game = () => /** @type {Mayhem} */ (table.view);

/** @param {number} seat */
export const opponentOf = (seat) => 3 - seat;

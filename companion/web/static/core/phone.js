// What this phone remembers for itself: whose it is, its language, and how it looks and sounds.
import { redraw, table } from "./state.js";

/**
 * @typedef {object} Phone
 * @property {"table" | "seat" | "watch"} role It is everyone's, one player's, or only for watching.
 * @property {string | null} name That player's. The claim follows the name, so it outlasts a change of seats.
 * @property {boolean} sound
 * @property {"dark" | "light" | "auto"} theme
 * @property {string | null} language Null follows the browser.
 */

export const isBigScreen = location.pathname === "/screen";

/** @returns {Partial<Phone>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem("phone") ?? "{}");
  } catch {
    return {}; // private browsing may refuse storage
  }
}

/** @type {Phone} */
export const phone = { role: "table", name: null, sound: false, theme: "dark", language: null, ...stored() };

/** @param {Partial<Phone>} changes */
export function remember(changes) {
  Object.assign(phone, changes);
  try {
    localStorage.setItem("phone", JSON.stringify(phone));
  } catch {
    // It then lasts until the page is closed.
  }
  redraw();
}

export function applyTheme() {
  const isLight = phone.theme === "light" || (phone.theme === "auto" && matchMedia("(prefers-color-scheme: light)").matches);
  document.documentElement.classList.toggle("light", isLight);
}

export const isWatching = () => isBigScreen || (phone.role === "watch" && table.view.game !== null);

export const ownPlayer = () =>
  (phone.role === "seat" && !isBigScreen && table.view.players.find(({ name }) => name === phone.name)) || null;

/** @param {number | null} seat */
export const playsFor = (seat) => !isWatching() && (ownPlayer()?.seat ?? seat) === seat;

/**
 * Keeps the claim when its player's name is put right.
 * @param {View} before
 * @param {View} now
 */
export function followRenaming(before, now) {
  const changed = now.players.filter(({ name }, place) => name !== before.players[place]?.name);
  const was = before.players.find(({ seat }) => seat === changed[0]?.seat);
  const isSameGame = now.announcement?.kind !== "game" && now.players.length === before.players.length;
  if (isSameGame && changed.length === 1 && was?.name === phone.name) remember({ name: changed[0].name });
}

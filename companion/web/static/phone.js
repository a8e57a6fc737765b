// What this phone remembers for itself: whose it is, and how it looks and sounds.
import { table } from "./connection.js";

export const isBigScreen = location.pathname === "/screen";
const listeners = [];

function stored() {
  try {
    return JSON.parse(localStorage.getItem("phone")) ?? {};
  } catch {
    return {}; // private browsing may refuse storage
  }
}

/** `role` is "table" (buttons for everyone), "watch", or "seat" with the player's `name`. */
export const phone = { role: "table", name: null, sound: false, dark: false, ...stored() };

export function remember(changes) {
  Object.assign(phone, changes);
  try {
    localStorage.setItem("phone", JSON.stringify(phone));
  } catch {
    // It then lasts until the page is closed.
  }
  listeners.forEach((listener) => listener());
}

export const onPhoneChange = (listener) => listeners.push(listener);
export const isWatching = () => isBigScreen || phone.role === "watch";

/** The claim follows the name, so it outlasts a change of seats. */
export const ownPlayer = () => (phone.role === "seat" && !isBigScreen && table.view.players.find(({ name }) => name === phone.name)) || null;
export const playsFor = (seat) => (ownPlayer()?.seat ?? seat) === seat;

// Marks the table's news on this phone: a buzz, and on phones that ask for sound, a chime and the table's own words.
import { ownPlayer, phone, remember } from "./phone.js";
import { redraw } from "./state.js";
import { language, t } from "./words.js";

/** Pitches in hertz. @type {Partial<Record<Api.Announcement["kind"], number[]>>} */
const CHIMES = { challenge: [659, 880, 659], true: [523, 659, 784], false: [523, 392], loss: [523, 392], lead: [784], fine: [330, 330] };
/** Milliseconds on and off. @type {Partial<Record<Api.Announcement["kind"], number[]>>} */
const BUZZES = { challenge: [60, 50, 60], true: [80], false: [80], loss: [80], lead: [40], fine: [60, 50, 60] };
const LOSERS_BUZZ = [350];

/** @type {AudioContext | undefined} */
let audio;

/** Whether sound is on, but the browser still waits for a tap. */
export const soundNeedsTap = () => phone.sound && !audio;

/** An iPhone speaks only after it has spoken inside a tap, each time the page is loaded. */
function wake() {
  if (soundNeedsTap()) {
    audio = new AudioContext();
    say(" ");
    setTimeout(redraw);
  }
  audio?.resume();
}
addEventListener("click", wake);

/** @param {boolean} sound */
export function setSound(sound) {
  remember({ sound });
  wake();
  if (sound) say(t("sound-is-on"));
}

/** @type {(context: AudioContext, frequency: number, place: number) => void} */
function playNote(context, frequency, place) {
  const [tone, volume, start] = [context.createOscillator(), context.createGain(), context.currentTime + 0.14 * place];
  tone.frequency.value = frequency;
  volume.gain.setValueAtTime(0.25, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + 0.3);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + 0.3);
}

/** @param {string} text */
function say(text) {
  if (!window.speechSynthesis) return;
  const words = new SpeechSynthesisUtterance(text);
  words.lang = language();
  // Some voices are spoken by a server, which a pub cannot reach.
  words.voice = speechSynthesis.getVoices().find((voice) => voice.localService && voice.lang.startsWith(language())) ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(words);
}

/** @type {(before: View, now: View) => void} */
export function announce(before, now) {
  const news = now.version === before.version ? null : now.announcement;
  const question = now.question?.speech === before.question?.speech ? null : now.question;
  const buzz = news && (news.loser && news.loser === ownPlayer()?.seat ? LOSERS_BUZZ : BUZZES[news.kind]);
  if (buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzz);
  if (!phone.sound) return;
  if (news) CHIMES[news.kind]?.forEach((frequency, place) => audio && playNote(audio, frequency, place));
  const words = [news?.speech, question?.speech].filter(Boolean).join(" ");
  if (words) say(words);
}

// A chime for a challenge, and the verdict read aloud, on the phones that ask for them.
import { nameAt } from "./connection.js";
import { phone, remember } from "./phone.js";

let audio, before;

/** Browsers allow sound only after a tap. */
function wake() {
  if (phone.sound) (audio ??= new AudioContext()).resume();
}
addEventListener("click", wake);

export function setSound(sound) {
  remember({ sound });
  wake();
  if (sound) say("Sound is on.");
}

function chime(...pitches) {
  pitches.forEach((frequency, place) => {
    const [tone, volume, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + 0.14 * place];
    tone.frequency.value = frequency;
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  });
}

function say(text) {
  if (!window.speechSynthesis) return;
  const words = new SpeechSynthesisUtterance(text);
  words.lang = "en";
  // Some voices are spoken by a server, which a pub cannot reach.
  words.voice = speechSynthesis.getVoices().find((voice) => voice.localService && voice.lang.startsWith("en")) ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(words);
}

function verdictInWords({ game, result, last_verdict: { name, reason, call, true: held, conceded } }) {
  if (game === "mayhem") return reason;
  const why = conceded ? `${name} concedes.` : `${call.text}: ${held ? "yes" : "no"}. ${name} loses.`;
  return `${why} ${result ? `${result.text}.` : ""}`.trim();
}

export function announce(view) {
  const old = before;
  before = view;
  if (!phone.sound || !old) return;
  if (view.last_verdict?.version > old.version && !view.challenge) {
    if (audio) chime(523, 392);
    say(view.game !== "mayhem" && view.last_verdict.true === null ? view.last_verdict.reason : verdictInWords(view));
  } else if (view.challenge && !old.challenge) {
    if (audio) chime(659, 880, 659);
  } else if (view.leader && view.leader !== old.leader) {
    say(`${nameAt(view.leader)} leads.`);
  }
}

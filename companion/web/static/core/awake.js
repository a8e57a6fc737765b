// Keeps the screen on. Plain HTTP has no Wake Lock, but no browser sleeps while it shows a playing video.

const video = /** @type {HTMLVideoElement} */ (document.querySelector("video.awake"));
let isWanted = false;

function apply() {
  if (isWanted && video.paused) video.play().catch(() => {}); // refused until there has been a tap
  if (!isWanted) video.pause();
}

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  apply();
}

// Safari counts neither a muted video nor a looping one. This one's sound is silence, and it is wound back instead.
addEventListener("click", () => {
  if ("webkitSetPresentationMode" in video) video.muted = false;
  apply();
});
video.addEventListener("timeupdate", () => video.currentTime > video.duration / 2 && (video.currentTime = 0));
video.addEventListener("ended", apply);
document.addEventListener("visibilitychange", apply);

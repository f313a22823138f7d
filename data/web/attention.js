// What makes a guest look: their turn, and news of the table.

/** @import { Notice } from "./types.d.ts" */

import { find, isMotionReduced, setText } from "./dom.js";

const PULSE = [{}, { scale: 1.25 }, {}];
/** In hertz and in seconds. */
const CHIME = { pitches: [660, 880], step: 0.12, length: 0.35, volume: 0.12 };
const TIME_TO_READ = 7000;

/** @type {AudioContext | undefined} */
let speaker;
let shownNotice = 0;
let noticeTimer = 0;

export function callToTurn() {
  if (!isMotionReduced()) find("#headline").animate(PULSE, { duration: 600, iterations: 3 });
  // A browser lets a page vibrate only once it has been touched.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  if (speaker?.state === "running") chime(speaker);
}

/** @param {AudioContext} context */
function chime(context) {
  CHIME.pitches.forEach((frequency, index) => {
    const start = context.currentTime + index * CHIME.step;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: CHIME.volume });
    volume.gain.setTargetAtTime(0, start, CHIME.length / 4);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + CHIME.length);
  });
}

/**
 * A screen reader has it from the news.
 * @param {Notice | null} notice
 * @param {boolean} isOld True if it is from before this page came to the game.
 */
export function showNotice(notice, isOld) {
  const isNew = notice && notice.state !== shownNotice && !isOld;
  shownNotice = notice?.state ?? 0;
  if (!isNew) return;
  setText(find("#notice"), notice.text);
  find("#notice").hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => find("#notice").setAttribute("hidden", ""), TIME_TO_READ);
}

// An iPhone cannot vibrate, and makes a sound only if a tap has allowed it.
document.addEventListener("click", () => {
  if ("vibrate" in navigator || !globalThis.AudioContext) return;
  speaker ??= new AudioContext();
  speaker.resume().catch((error) => console.info("cannot play a sound", error));
});

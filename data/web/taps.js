// Sends moves one at a time, each with the state that it answers. One tap does one thing.

/** @import { Outcome } from "./types.d.ts" */

import { CUT_OFF, request } from "./connection.js";

/** A second tap so soon and so near is half of a double tap. In milliseconds, and in pixels. */
const DOUBLE_TAP = { time: 400, distance: 30 };

/** Tapping these twice is meant as two taps. */
const REPEATABLE = ".die, .key, #erase";

/** @type {{ move: string, tap: MouseEvent }[]} The first is on its way. */
const waiting = [];
/** @type {MouseEvent | undefined} One that may have put something else under the finger. */
let decisiveTap;
/** @type {KeyboardEvent | undefined} */
let lastKey;
let state = 0;

/** @param {number} shown 0 for no game. The answer to a move can be ahead of what is shown. */
export function setState(shown) {
  state = shown && Math.max(state, shown);
}

/** @param {MouseEvent} tap */
function isSecondTap(tap) {
  if (!decisiveTap || tap.timeStamp - decisiveTap.timeStamp > DOUBLE_TAP.time) return false;
  // A key has no position.
  if (tap.detail === 0) return tap.target === decisiveTap.target;
  return Math.hypot(tap.x - decisiveTap.x, tap.y - decisiveTap.y) < DOUBLE_TAP.distance;
}

/**
 * Taps on dice can come faster than the answers, and wait in line. Those that wait behind a roll or
 * a box were meant for a state that is gone.
 * @param {string} move
 * @param {MouseEvent} tap
 * @returns {Promise<{ isCutOff?: boolean, isPlayed?: boolean }>}
 */
export async function send(move, tap) {
  if (waiting.push({ move, tap }) > 1) return {};
  let answered = state;
  for (const next of waiting) {
    const reply = await request("POST", "move", { body: { state: answered, move: next.move } });
    const outcome = /** @type {Outcome | undefined} */ (reply.body);
    if (!outcome || outcome.isDecisive) {
      waiting.length = 0;
      decisiveTap = next.tap;
      return { isCutOff: reply.status === CUT_OFF, isPlayed: outcome !== undefined };
    }
    answered = outcome.state;
    setState(answered);
  }
  waiting.length = 0;
  return {};
}

/** @param {MouseEvent} tap */
function dropSecondTap(tap) {
  const button = tap.target instanceof Element && tap.target.closest("button");
  if (isSecondTap(tap)) {
    tap.preventDefault();
    tap.stopPropagation();
  } else if (button && !button.matches(REPEATABLE)) {
    decisiveTap = tap;
  }
}

/** @param {KeyboardEvent} key Enter may have moved the focus to another button. */
function dropSecondEnter(key) {
  const isSoon = lastKey?.key === "Enter" && key.timeStamp - lastKey.timeStamp < DOUBLE_TAP.time;
  const isMeant = key.target instanceof Element && key.target.matches(REPEATABLE);
  if (key.key === "Enter" && (key.repeat || (isSoon && !isMeant))) key.preventDefault();
  else lastKey = key;
}

document.addEventListener("click", dropSecondTap, { capture: true });
document.addEventListener("keydown", dropSecondEnter);

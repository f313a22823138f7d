// Follows the game, and hands on what is pressed.

/** @import { Answer } from "./types.d.ts" */

import { closeChoice, openChoice, refreshChoice } from "./choice.js";
import {
  forgetPass,
  GONE,
  PATIENCE,
  pass,
  recallCode,
  rememberPass,
  request,
  setCode,
  TIME_BETWEEN_TRIES,
  TOO_MANY,
  UNAUTHORIZED,
  wait,
} from "./connection.js";
import { addIcons, find } from "./dom.js";
import { readCode, refuseCode, showDoor, showMessage, takeSeat } from "./door.js";
import { showGame } from "./game.js";
import { showLobby } from "./lobby.js";
import { showPad } from "./pad.js";
import { send, setState } from "./taps.js";

/** In milliseconds: how long the game holds a request while there is no news. */
const TIME_FOR_NEWS = 10_000;

let following = new AbortController();
let shownVersion = 0;
let isPaused = false;
/** @type {"link" | "typed" | "accepted"} Where the code is from, which decides what a refusal means. */
let codeSource = "link";
let hasHeardTooMany = false;

/** Asks for the true state, and then for each change. Calling it again starts over. */
async function follow() {
  following.abort();
  following = new AbortController();
  const { signal } = following;
  for (let after = ""; pass.code && !signal.aborted; ) {
    const patience = after ? TIME_FOR_NEWS + PATIENCE : PATIENCE;
    const { status, body } = await request("GET", `state${after}`, { patience, signal });
    if (signal.aborted) return;
    if (body) show(/** @type {Answer} */ (body));
    const isRefused = [UNAUTHORIZED, GONE, TOO_MANY].includes(status);
    if (isRefused) explainRefusal(status);
    find("#cut-off").hidden = body !== undefined || isRefused || isPaused;
    after = body && !isPaused ? `?after=${shownVersion}` : "";
    if (!after) await wait(TIME_BETWEEN_TRIES);
  }
}

/** @param {Answer} answer */
function show(answer) {
  if (codeSource !== "accepted") rememberPass();
  codeSource = "accepted";
  isPaused = "paused" in answer;
  if (isPaused) return showInstead("paused");
  if (answer.version === shownVersion) return;
  shownVersion = answer.version;
  setState(answer.state);
  if ("game" in answer) {
    showGame(answer.game);
    return refreshChoice();
  }
  closeChoice();
  if ("lobby" in answer) showLobby(answer.lobby);
  if ("door" in answer) showDoor(answer.door);
}

/** @param {number} status */
function explainRefusal(status) {
  if (status === TOO_MANY) return explainTooMany();
  const { code } = pass;
  isPaused = false;
  forgetPass();
  if (status === GONE) showInstead("ended");
  else if (codeSource === "typed") refuseCode("wrong-code", code);
  else showInstead("old-link");
}

/** A guess that is sent again would use up the try that the right code needs. */
function explainTooMany() {
  if (codeSource === "accepted") return;
  if (codeSource === "link" || hasHeardTooMany) return showInstead("code-waits");
  hasHeardTooMany = true;
  setCode("");
  refuseCode("too-many");
}

/** @param {string} message */
function showInstead(message) {
  shownVersion = 0;
  setState(0);
  closeChoice();
  showMessage(message);
}

/** @param {MouseEvent} tap */
async function onTap(tap) {
  const button = tap.target instanceof Element && tap.target.closest("button");
  if (!button) return;
  const { seat, move, choice } = button.dataset;
  if (seat) return takeSeat(seat);
  if (choice) return (await openChoice(choice)).isCutOff && follow();
  if (!move) return;
  const { isCutOff, isPlayed } = await send(move, tap);
  if (isPlayed && button.closest("dialog")) closeChoice();
  if (isCutOff) follow();
}

/** The link has the code after its `#`. */
function followLink() {
  const code = readCode(location.hash);
  if (code) setCode(code);
  codeSource = "link";
  if (pass.code) follow();
  else showInstead("ask-code");
}

document.addEventListener("click", onTap);
find("#close").addEventListener("click", closeChoice);
find("#show-pad").addEventListener("click", () => showPad(!document.body.matches(".pad")));
find("#code-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const code = readCode(/** @type {HTMLInputElement} */ (find("#code")).value);
  following.abort();
  setCode(code);
  codeSource = "typed";
  if (code) follow();
  else refuseCode("other-letters");
});
addEventListener("hashchange", followLink);
// A request that was under way while the screen was locked may never be answered.
for (const event of ["online", "offline", "visibilitychange"]) {
  addEventListener(event, () => !document.hidden && follow());
}

addIcons(document);
recallCode();
followLink();

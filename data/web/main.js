// Follows the game, and hands on what is pressed.

/** @import { Answer, TakenSeat } from "./types.d.ts" */

import { choices, closeChoice, openChoice } from "./choice.js";
import {
  forgetSeat,
  PATIENCE,
  pass,
  recallCode,
  recallSeat,
  rememberSeat,
  request,
  setCode,
} from "./connection.js";
import { addIcons, find } from "./dom.js";
import { showDoor, showSeats } from "./door.js";
import { showGame, showPad } from "./game.js";
import { blockSecondTap, isSecondTap, send, setState } from "./taps.js";

/** In milliseconds: how long the game holds a request while there is no news. */
const TIME_FOR_NEWS = 10_000;
const TIME_FOR_A_SEAT = 25_000;
const TIME_BETWEEN_TRIES = 1000;
const [UNAUTHORIZED, GONE, TOO_MANY] = [401, 410, 429];

let following = new AbortController();
let shownState = 0;
let isSittingDown = false;

/** Asks for the true state, and then for each change. Calling it again starts over. */
async function follow() {
  following.abort();
  following = new AbortController();
  const { signal } = following;
  if (!pass.code) return showInstead("ask-code");
  for (let after = ""; !signal.aborted; ) {
    recallSeat();
    const patience = after ? TIME_FOR_NEWS + PATIENCE : PATIENCE;
    const { status, body } = await request("GET", `state${after}`, { patience, signal });
    if (signal.aborted) return;
    find("#cut-off").hidden = body !== undefined || [UNAUTHORIZED, GONE, TOO_MANY].includes(status);
    after = "";
    if (body) {
      const answer = /** @type {Answer} */ (body);
      show(answer);
      after = `?after=${answer.version}`;
    } else if (status === UNAUTHORIZED && pass.secret) {
      forgetSeat();
    } else if (status === UNAUTHORIZED || status === GONE) {
      forgetSeat();
      setCode("");
      return showInstead(status === GONE ? "ended" : "wrong-code");
    } else {
      if (status === TOO_MANY && !pass.secret) showInstead("too-many");
      await new Promise((resolve) => setTimeout(resolve, TIME_BETWEEN_TRIES));
    }
  }
}

/** @param {Answer} answer */
function show({ game, seats }) {
  if (game && game.state === shownState) return;
  noteState(game?.state ?? 0);
  if (game) showGame(game);
  else showSeats(seats ?? []);
}

/** @param {string} message */
function showInstead(message) {
  noteState(0);
  showDoor(message);
}

/** @param {number} state */
function noteState(state) {
  shownState = state;
  setState(state);
  closeChoice();
}

/** @param {string} name */
async function sit(name) {
  // A seat whose secret is dropped can be freed only by the host.
  if (isSittingDown) return;
  isSittingDown = true;
  const { body } = await request("POST", "seat", { body: { name }, patience: TIME_FOR_A_SEAT });
  if (body) rememberSeat(/** @type {TakenSeat} */ (body).secret);
  isSittingDown = false;
  follow();
}

/** @param {MouseEvent} tap */
async function onTap(tap) {
  const button = tap.target instanceof Element && tap.target.closest("button");
  if (!button || isSecondTap(tap)) return;
  const [{ seat, move }, choice] = [button.dataset, choices.get(button)];
  if (move) {
    const { isCutOff } = await send(move, tap);
    if (isCutOff) follow();
  } else if (choice) {
    blockSecondTap(tap);
    openChoice(choice);
  } else if (seat) {
    blockSecondTap(tap);
    sit(seat);
  }
}

/** The link has the code after its `#`. */
function followLink() {
  if (location.hash) setCode(location.hash);
  follow();
}

document.addEventListener("click", onTap);
// A held key makes one move.
document.addEventListener("keydown", (key) => {
  if (key.repeat && key.key === "Enter") key.preventDefault();
});
find("#close").addEventListener("click", closeChoice);
find("#show-pad").addEventListener("click", () => showPad(!document.body.matches(".pad")));
find("#leave").addEventListener("click", () => request("DELETE", "seat").then(follow));
find("#code-form").addEventListener("submit", (event) => {
  event.preventDefault();
  setCode(/** @type {HTMLInputElement} */ (find("#code")).value);
  history.replaceState(null, "", `#${pass.code}`);
  follow();
});
addEventListener("hashchange", followLink);
// A request that was under way while the screen was locked may never be answered.
for (const event of ["online", "offline", "visibilitychange"]) {
  addEventListener(event, () => pass.code && !document.hidden && follow());
}

addIcons(document);
recallCode();
followLink();

// What is shown to a visitor without a seat: the code to type, or the ways to join.

/** @import { Admission, Door } from "./types.d.ts" */

import { CUT_OFF, request, TIME_BETWEEN_TRIES, TOO_MANY, wait } from "./connection.js";
import { find, hasLostFocus, isMotionReduced, setText, showList, showScreen } from "./dom.js";

const SHAKE = [0, -8, 8, -5, 5, 0].map((pixels) => ({ translate: `${pixels}px` }));
const TRIES_FOR_A_SEAT = 10;
const nameField = /** @type {HTMLInputElement} */ (find("#new-name"));
const joinForm = /** @type {HTMLFormElement} */ (find("#join-form"));
let isJoining = false;

/**
 * Empty unless it is all in the code's alphabet.
 * @param {string} typed In any case or width, with or without spaces.
 */
export function readCode(typed) {
  const plain = typed.normalize("NFKD").toUpperCase();
  const code = plain.replace(/[^\p{Letter}\p{Number}]/gu, "");
  return /^[A-Z0-9]+$/.test(code) ? code : "";
}

/**
 * @param {string} message The id of its paragraph.
 * @param {Door} [door]
 */
export function showMessage(message, door) {
  const focused = document.activeElement;
  const isNew = showScreen("door");
  document.title = "Fivefold";
  document.body.className = "";
  document.body.style.removeProperty("--seat");
  for (const paragraph of find("#messages").children) {
    paragraph.toggleAttribute("hidden", paragraph.id !== message);
  }
  find("#code-form").hidden = ["welcome", "paused"].includes(message);
  if (isNew) showRefusal("");
  if (isNew) joinForm.reset();
  showChoices(door, isNew || joinForm.hasAttribute("hidden"));
  if (isNew || hasLostFocus(focused)) find("#messages").focus();
}

/** @param {Door} door */
export function showDoor(door) {
  setText(find("#seat-loss"), door.notice);
  setText(find("#question"), door.message);
  showMessage("welcome", door);
}

/**
 * @param {Door | undefined} door
 * @param {boolean} isFormNew
 */
function showChoices(door, isFormNew) {
  showList(find("#seats"), "seat", door?.seats ?? [], (button, seat) => {
    setText(button, seat.label);
    button.toggleAttribute("disabled", !seat.isFree);
    button.classList.toggle("known", seat.color === null);
    button.style.setProperty("--seat", seat.color);
    button.dataset.seat = seat.name;
  });
  setText(find("#remark"), door?.remark ?? "");
  const form = door?.form;
  if (form && isFormNew) nameField.value ||= form.name;
  joinForm.hidden = !form;
  if (!form) return;
  showInitial();
  showList(find("#faces"), "face-choice", form.faces, (choice, face) => {
    find("input", choice).setAttribute("value", face);
    find("input", choice).setAttribute("aria-label", face);
    setText(find("b", choice), face);
  });
}

function showInitial() {
  setText(find("#initial"), [...nameField.value.trim()][0]?.toUpperCase() ?? "A");
}

/**
 * So that a second refusal is seen to be one.
 * @param {string} message
 * @param {string} code
 */
export function refuseCode(message, code = "") {
  find("#typed-code").textContent = code;
  showMessage(message);
  shake(find("#messages"));
  /** @type {HTMLInputElement} */ (find("#code")).select();
}

/** @param {HTMLElement} element */
function shake(element) {
  element.animate(isMotionReduced() ? [{ opacity: 0 }, {}] : SHAKE, 350);
}

/** @param {string} text */
function showRefusal(text) {
  find("#refusal").textContent = text;
  if (text) shake(find("#refusal"));
}

/**
 * Asking twice does no harm, so it asks until it has an answer. The seat comes with the next state.
 * @param {string} name
 * @param {string} face
 */
export async function takeSeat(name, face = "") {
  if (isJoining) return;
  isJoining = true;
  showRefusal("");
  for (let tries = 0; tries < TRIES_FOR_A_SEAT && !find("#door").hidden; tries++) {
    const { status, body } = await request("POST", "seat", { body: { name, face } });
    if (body) showRefusal(/** @type {Admission} */ (body).refusal);
    if (status !== TOO_MANY && status !== CUT_OFF) break;
    find("#join-waits").hidden = status !== TOO_MANY;
    await wait(TIME_BETWEEN_TRIES);
  }
  find("#join-waits").hidden = true;
  isJoining = false;
}

nameField.addEventListener("input", () => {
  showInitial();
  showRefusal("");
});
joinForm.addEventListener("submit", (event) => {
  event.preventDefault();
  // JSON cannot carry half of an emoji, which the field's limit may leave.
  const name = nameField.value.replace(/\p{Surrogate}/gu, "");
  takeSeat(name, String(new FormData(joinForm).get("face")));
});

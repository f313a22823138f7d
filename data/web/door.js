// What is shown in place of a game: the code to type, or the seats to choose from.

/** @import { SeatChoice } from "./types.d.ts" */

import { find, hasLostFocus, setText, showList } from "./dom.js";

/**
 * @param {string} message The id of its paragraph.
 * @param {SeatChoice[]} seats
 */
export function showDoor(message, seats = []) {
  const focused = document.activeElement;
  find("#game").hidden = true;
  find("#door").hidden = false;
  document.title = "Fivefold";
  document.body.className = "";
  for (const paragraph of find("#messages").children) {
    paragraph.toggleAttribute("hidden", paragraph.id !== message);
  }
  find("#code-form").hidden = !["ask-code", "wrong-code", "too-many", "ended"].includes(message);
  showList(find("#seats"), "seat", seats, (button, seat) => {
    setText(button, seat.isFree ? seat.button.free : seat.button.taken);
    button.toggleAttribute("disabled", !seat.isFree);
    button.style.setProperty("--seat", seat.button.color);
    button.dataset.seat = seat.name;
  });
  if (hasLostFocus(focused)) find("#messages").focus();
}

/** @param {SeatChoice[]} seats */
export function showSeats(seats) {
  if (seats.length === 0) return showDoor("no-game");
  showDoor(seats.some((seat) => seat.isFree) ? "choose-seat" : "no-free-seat", seats);
}

// With real dice: the dialog of the scores that a box can have.

/** @import { Choice } from "./types.d.ts" */

import { find, setMove, setText, showList } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#choice"));

/** @param {Choice} choice */
export function openChoice(choice) {
  setText(find("#choice-title"), choice.title);
  showRefusal("");
  showList(find("#scores"), "score", choice.scores, (button, score) => {
    setText(button, score.label);
    setMove(button, score.move);
  });
  dialog.showModal();
}

export function closeChoice() {
  dialog.close();
}

/** @param {string} refusal */
export function showRefusal(refusal) {
  setText(find("#refusal"), refusal);
}

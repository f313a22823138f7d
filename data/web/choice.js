// With real dice: the dialog of the scores that a box can have.

/** @import { ScoreChoice } from "./types.d.ts" */

import { find, setMove, setText, showList } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#choice"));

/** @type {WeakMap<Element, ScoreChoice | null>} What each button opens. */
export const choices = new WeakMap();

/** @param {ScoreChoice} choice */
export function openChoice(choice) {
  setText(find("#choice-title"), choice.title);
  showList(find("#consequences"), "consequence", choice.lines, setText);
  showList(find("#scores"), "score", choice.scores, (button, score) => {
    setText(button, score.label);
    setMove(button, score.choice ? "" : score.move);
    choices.set(button, score.choice);
  });
  // Opening it anew moves the focus in, and has the new text read out.
  dialog.close();
  dialog.showModal();
}

export function closeChoice() {
  dialog.close();
}

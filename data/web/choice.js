// The dialog: the scores that a box can have with real dice, or the ways to leave.

/** @import { Button, Choice } from "./types.d.ts" */

import { CONFLICT, CUT_OFF, request } from "./connection.js";
import { find, setText, showButton, showList } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#choice"));
/** Names the dialog that is open, or on its way. */
let wanted = "";

/** @param {string} path */
export async function openChoice(path) {
  wanted = path;
  const status = await load();
  if (wanted === path && status === 200) {
    // Opening it anew moves the focus in, and has the new text read out.
    dialog.close();
    dialog.showModal();
  }
  return { isCutOff: status === CUT_OFF };
}

/** After any change of the game. It stays open unless it no longer makes sense. */
export function refreshChoice() {
  if (dialog.open) load();
}

export function closeChoice() {
  wanted = "";
  dialog.close();
}

async function load() {
  const path = wanted;
  const { status, body } = await request("GET", `choice?${new URLSearchParams({ path })}`);
  if (path !== wanted) return status;
  if (status === CONFLICT) closeChoice();
  if (!body) return status;
  const choice = /** @type {Choice} */ (body);
  setText(find("#choice-title"), choice.title);
  showList(find("#consequences"), "consequence", choice.lines, setText);
  showButtons("#scores", choice.scores);
  showButtons("#other-choices", choice.buttons);
  return status;
}

/**
 * @param {string} selector
 * @param {Button[]} buttons
 */
function showButtons(selector, buttons) {
  showList(find(selector), "option", buttons, showButton);
}

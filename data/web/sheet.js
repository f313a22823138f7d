// The player's own sheet.

/** @import { Bonus, Cell, OwnBox, OwnSheet } from "./types.d.ts" */

import { find, setMove, setText, showList, showPicture } from "./dom.js";

/** @param {OwnSheet} sheet */
export function showSheet(sheet) {
  showList(find("#upper"), "box", sheet.upper, showBox);
  showList(find("#lower"), "box", sheet.lower, showBox);
  setText(find("#bonus .name"), sheet.bonus.title);
  showLine(find("#bonus"), sheet.bonus, sheet.bonus.remark);
  showLine(find("#total"), sheet.total, sheet.yahtzeeBonus);
}

/**
 * @param {HTMLElement} button
 * @param {OwnBox} box
 */
function showBox(button, box) {
  button.className = `line ${box.cell.look}`;
  button.setAttribute("aria-label", box.cell.spoken);
  button.title = box.description;
  setMove(button, box.choice ? "" : box.move);
  button.dataset.choice = box.choice ?? "";
  showPicture(find(".picture", button), box.title);
  setText(find(".title", button), box.title.text);
  setText(find("small", button), box.worth);
  setText(find(".points", button), box.cell.text);
}

/**
 * @param {HTMLElement} line
 * @param {Bonus | Cell} cell
 * @param {string} remark
 */
function showLine(line, cell, remark) {
  setText(find(".spoken", line), cell.spoken);
  setText(find(".text", line), cell.text);
  setText(find("small", line), remark);
}

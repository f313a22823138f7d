// The player's own sheet.

/** @import { Line, OwnBox, OwnSheet, SumLine } from "./types.d.ts" */

import { find, setMove, setText, showMixedList, showPicture } from "./dom.js";

/** In each half. More rows are lower, so that a phone shows them all. */
const MOST_ROOMY_ROWS = 9;

/** @param {OwnSheet} sheet */
export function showSheet(sheet) {
  find("#sheet").style.setProperty("--rows", String(sheet.first.length));
  find("#sheet").classList.toggle("dense", sheet.first.length > MOST_ROOMY_ROWS);
  find("#sheet").classList.toggle("one-column", sheet.second.length === 0);
  showMixedList(find("#first"), sheet.first, showLine);
  showMixedList(find("#second"), sheet.second, showLine);
  showMixedList(find("#below"), sheet.below, showLine);
}

/**
 * @param {HTMLElement} element
 * @param {Line} line
 */
function showLine(element, line) {
  if (line.kind === "box") showBox(element, line);
  else showSum(element, line);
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
 * @param {SumLine} sum
 */
function showSum(line, { name, remark, cell }) {
  line.className = `line ${cell.look}`;
  setText(find(".spoken", line), cell.spoken);
  setText(find(".title", line), name);
  setText(find("small", line), remark);
  setText(find(".text", line), cell.text);
}

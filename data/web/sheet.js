// The player's own sheet, the standings and the pad.

/** @import { Bonus, Cell, Overview, OwnBox, OwnSheet, Standing } from "./types.d.ts" */

import { choices } from "./choice.js";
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
  choices.set(button, box.choice);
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

/** @param {Overview} overview */
export function showOverview({ standings, rules, columns, rows }) {
  showList(find("#standings"), "standing", standings, (item, player) => {
    showPlayer(item, player);
    setText(find(".spoken", item), player.spoken);
    setText(find("b", item), player.total);
  });
  setText(find("#rules"), rules);
  showList(find("#heads"), "head", columns, showPlayer);
  showList(find("#rows"), "row", rows, (line, row) => {
    line.className = row.kind;
    showPicture(find(".picture", line), row.title);
    setText(find(".title", line), row.title.text);
    showList(line, "cell", row.cells, (element, cell, index) => {
      element.className = cell.look;
      tint(element, columns[index]);
      setText(find(".spoken", element), cell.spoken);
      setText(find(".points", element), cell.text);
    });
  });
}

/**
 * @param {HTMLElement} element
 * @param {Standing} player
 */
function showPlayer(element, player) {
  tint(element, player);
  const badge = find(".badge", element);
  if (player.icon) showPicture(badge, { icon: player.icon });
  else setText(badge, player.emblem);
  setText(find("small", element), player.note);
  setText(find("bdi", element), player.name);
}

/**
 * @param {HTMLElement} element
 * @param {Standing} player
 */
function tint(element, player) {
  element.style.setProperty("--own", player.color);
  element.classList.toggle("marked", player.isMarked);
  element.classList.toggle("gone", player.hasLeft);
}

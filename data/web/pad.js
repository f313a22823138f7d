// The standings, and the pad with everybody's scores.

/** @import { Overview, Standing } from "./types.d.ts" */

import { find, setText, showBadge, showList, showPicture } from "./dom.js";

/** In ems: three digits, and room to tell them from the next three. */
const NARROWEST_COLUMN = 2.8;
const SHORT_PAD_ROWS = 8;
let fittedNames = "";
let fittedWidth = innerWidth;

/** @param {boolean} isShown In place of the sheet, where there is no room for both. */
export function showPad(isShown) {
  find("#show-pad").setAttribute("aria-pressed", String(isShown));
  document.body.classList.toggle("pad", isShown);
  fitPad();
}

/** Narrow columns take the room of the rows' titles, and names that do not fit stand upright. */
function fitPad() {
  const { classList } = find("#pad");
  classList.remove("crowded", "upright");
  const head = document.querySelector("#heads th");
  if (!head?.clientWidth) return;
  const em = Number.parseFloat(getComputedStyle(find("#pad")).fontSize);
  const isCut = (/** @type {Element} */ text) => text.scrollWidth > text.clientWidth;
  classList.toggle("crowded", head.clientWidth < NARROWEST_COLUMN * em);
  // WebKit keeps the old widths of the columns unless the table is laid out anew.
  find("#pad").hidden = true;
  find("#pad").getBoundingClientRect();
  find("#pad").hidden = false;
  classList.toggle("upright", [...document.querySelectorAll("#heads .who > *")].some(isCut));
}

// Scrolling changes the height on a phone, and would lose its place if the pad were fitted then.
addEventListener("resize", () => {
  if (innerWidth !== fittedWidth) fitPad();
  fittedWidth = innerWidth;
});

/** @param {Overview} overview */
export function showOverview({ standings, rules, columns, rows }) {
  showList(find("#standings"), "standing", standings, (item, player) => {
    showPlayer(item, player);
    setText(find(".spoken", item), player.spoken);
    setText(find("b", item), player.total);
  });
  setText(find("#rules"), rules);
  find("#pad").classList.toggle("short", rows.length <= SHORT_PAD_ROWS);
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
  const names = find("#heads").textContent ?? "";
  if (names !== fittedNames) fitPad();
  fittedNames = names;
}

/**
 * @param {HTMLElement} element
 * @param {Standing} player
 */
function showPlayer(element, player) {
  tint(element, player);
  showBadge(find(".badge", element), player);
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

// A seated guest's page. It knows no rules, and shows what it is sent.

/** @import { Die, FaceKey, GuestGame, Tray } from "./types.d.ts" */

import { callToTurn, showNotice } from "./attention.js";
import {
  find,
  hasLostFocus,
  isMotionReduced,
  setMove,
  setText,
  showButton,
  showList,
  showPicture,
  showScreen,
} from "./dom.js";
import { showOverview, showPad } from "./pad.js";
import { showSheet } from "./sheet.js";

const TUMBLE = [{ transform: "translateY(-25%) rotate(-300deg) scale(0.7)" }, {}];

/** @param {GuestGame} game */
export function showGame(game) {
  const { own, overview } = game;
  const { classList, style } = document.body;
  const [hadFocus, isNewTurn] = [document.activeElement, own.isTurn && !classList.contains("turn")];
  const isOver = overview.result !== null;
  const wasInLobby = !find("#lobby").hidden;
  const isFirst = showScreen("game");
  const isNewScene = isFirst || isOver !== classList.contains("over");
  document.title = own.title;
  style.setProperty("--seat", own.color);
  classList.toggle("turn", own.isTurn);
  classList.toggle("over", isOver);
  classList.toggle("lit", own.isTurn || isOver);
  const isAlone = classList.toggle("alone", overview.columns.length === 1);
  classList.toggle("real", own.tray.keypad.length > 0);
  const [headline, ...prompt] = overview.result ?? [
    own.status.headline,
    own.status.slip || own.status.prompt,
  ];
  setText(find("#name"), own.name);
  setText(find("#round"), own.status.round);
  setText(find("#series"), isOver ? "" : own.status.series);
  setText(find("#headline"), headline);
  setText(find("#prompt"), [...prompt, game.remark].filter(Boolean).join("\n"));
  setText(find("#news"), game.remark || game.news);
  showNotice(game.notice, isFirst);
  const hasNewStep = own.nextStep !== null && find("#next-step").hidden;
  find("#next-step").hidden = own.nextStep === null;
  find("#next-step").toggleAttribute("disabled", game.hasAskedForRematch);
  if (own.nextStep) showButton(find("#next-step"), own.nextStep);
  setMove(find("#undo"), own.undo);
  showTray(own.tray, isFirst);
  showSheet(own.sheet);
  showOverview(overview);
  if (isNewScene || isNewTurn || isAlone) showPad(isOver && !isAlone);
  if (isNewTurn && !isAlone && (wasInLobby || !isFirst)) callToTurn();
  if (isNewScene || isNewTurn || hasLostFocus(hadFocus)) {
    find(isNewTurn && own.tray.roll.move ? "#roll" : "#status").focus({ preventScroll: true });
  }
  if (isNewScene || isNewTurn || hasNewStep) scrollTo(0, 0);
}

/**
 * @param {Tray} tray
 * @param {boolean} isFirst
 */
function showTray(tray, isFirst) {
  showList(find("#dice"), "die", tray.dice, (button, die) => showDie(button, die, isFirst));
  showList(find("#keypad"), "key", tray.keypad, showFaceButton);
  setMove(find("#erase"), tray.erase);
  setText(find("#roll"), tray.roll.label);
  setMove(find("#roll"), tray.roll.move);
  find("#take").hidden = tray.take === null;
  setText(find("#take"), tray.take?.label ?? "");
  setMove(find("#take"), tray.take?.move ?? null);
  find("#rolls").setAttribute("aria-label", tray.rollsLeft);
  showList(find("#own-rolls"), "roll-left", tray.rolls, (dot, isLeft) => {
    dot.classList.toggle("left", isLeft);
  });
  setText(find("#saved-rolls"), tray.savedRolls ? String(tray.savedRolls) : "");
  find("#roll").classList.toggle("spends-chip", tray.spendsSavedRoll);
}

/**
 * @param {HTMLElement} button
 * @param {FaceKey} control
 */
function showFaceButton(button, control) {
  button.setAttribute("aria-label", control.label);
  setMove(button, control.move);
  showPicture(find(".picture", button), control);
}

/**
 * @param {HTMLElement} button
 * @param {Die} die
 * @param {boolean} isFirst
 */
function showDie(button, die, isFirst) {
  showFaceButton(button, die);
  button.setAttribute("aria-pressed", String(die.willRoll));
  button.title = die.description;
  if (!isFirst && die.rollCount > Number(button.dataset.rollCount) && !isMotionReduced()) {
    find(".face", button).animate(TUMBLE, {
      duration: 300 + 200 * Math.random(),
      easing: "ease-out",
    });
  }
  button.dataset.rollCount = String(die.rollCount);
}

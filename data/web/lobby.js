// For a guest who waits for the game to start.

/** @import { GuestLobby } from "./types.d.ts" */

import { find, setText, showBadge, showList, showScreen } from "./dom.js";

/** @param {GuestLobby} lobby */
export function showLobby({ own, message, rules, players }) {
  const isNew = showScreen("lobby");
  document.title = own.name;
  document.body.className = "lit";
  document.body.style.setProperty("--seat", own.color);
  showBadge(find("#own-badge"), own);
  setText(find("#own-name"), own.name);
  setText(find("#waiting"), message);
  setText(find("#lobby-rules"), rules);
  showList(find("#arrivals"), "arrival", players, (item, player) => {
    showBadge(find(".badge", item), player);
    setText(find("bdi", item), player.name);
  });
  if (isNew) find("#waiting").focus();
}

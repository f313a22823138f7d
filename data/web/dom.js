// Updates the page in place, so that the focus and a screen reader keep their position.

/** @import { Button, FacePicture, LobbyPlayer, Offer } from "./types.d.ts" */

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * Always as text, never as markup.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {HTMLElement} button
 * @param {Offer | null} move
 */
export function setMove(button, move) {
  button.toggleAttribute("disabled", move === null);
  button.dataset.move = move ?? "";
}

/**
 * @param {HTMLElement} element
 * @param {Button} button
 */
export function showButton(element, { label, path, isMove }) {
  setText(element, label);
  element.dataset.move = isMove ? path : "";
  element.dataset.choice = isMove ? "" : path;
}

/**
 * @param {HTMLElement} badge
 * @param {LobbyPlayer} player
 */
export function showBadge(badge, { color, icon, emblem }) {
  badge.style.setProperty("--own", color);
  if (icon) showPicture(badge, { icon });
  else setText(badge, emblem);
}

/**
 * True if another was shown before.
 * @param {"door" | "lobby" | "game"} id
 */
export function showScreen(id) {
  if (!find(`#${id}`).hidden) return false;
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== id;
  scrollTo(0, 0);
  return true;
}

export function isMotionReduced() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {Element | null} focused What had the focus before the page changed. */
export function hasLostFocus(focused) {
  return focused?.isConnected === false || focused?.matches(":disabled, [hidden], [hidden] *");
}

/** @param {string} template */
function copy(template) {
  const { content } = /** @type {HTMLTemplateElement} */ (find(`template#${template}`));
  const element = /** @type {HTMLElement} */ (content.firstElementChild?.cloneNode(true));
  addIcons(element);
  element.dataset.template = template;
  return element;
}

/**
 * Keeps one copy of `template` at the end of `parent` for each item.
 * @template Item
 * @param {HTMLElement} parent
 * @param {string} template
 * @param {Item[]} items
 * @param {(element: HTMLElement, item: Item, index: number) => void} update
 */
export function showList(parent, template, items, update = () => {}) {
  const shown = [...parent.querySelectorAll(`:scope > [data-template="${template}"]`)];
  for (const extra of shown.slice(items.length)) extra.remove();
  items.forEach((item, index) => {
    const element = shown[index] ?? parent.appendChild(copy(template));
    update(/** @type {HTMLElement} */ (element), item, index);
  });
}

/**
 * Keeps one child in `parent` for each item, from the template that its `kind` names.
 * @template {{ kind: string }} Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {(element: HTMLElement, item: Item) => void} update
 */
export function showMixedList(parent, items, update) {
  const kinds = items.map((item) => item.kind);
  const shown = [...parent.children].map((child) => child.getAttribute("data-template"));
  if (String(shown) !== String(kinds)) parent.replaceChildren(...kinds.map(copy));
  items.forEach((item, index) => {
    update(/** @type {HTMLElement} */ (parent.children[index]), item);
  });
}

/** @param {ParentNode} within */
export function addIcons(within) {
  for (const holder of within.querySelectorAll("[data-icon]")) {
    if (holder instanceof HTMLElement) showPicture(holder, { icon: holder.dataset.icon });
  }
}

/**
 * Puts a die's face, an icon or nothing in `holder`.
 * @param {HTMLElement} holder
 * @param {{ face?: FacePicture | null, icon?: string | null }} picture
 */
export function showPicture(holder, { face, icon }) {
  const template = face ? "face" : icon && `icon-${icon}`;
  if (holder.firstElementChild?.getAttribute("data-template") !== template) {
    holder.replaceChildren(...(template ? [copy(template)] : []));
    holder.firstElementChild?.setAttribute("aria-hidden", "true");
  }
  if (face) Object.assign(find(".face", holder).dataset, face);
}

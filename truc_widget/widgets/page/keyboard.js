// Shortcuts and focus, so that a whole game can be played without a pointer.

import { moveInGrid } from "./explorer-keys.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const ENABLED = ':not([aria-disabled="true"])';
const NEXT_FOCUS = [
  ".truc-panel button",
  ".truc-x-next button",
  ".truc-advice button",
  `button.truc-card${ENABLED}`,
  `.truc-actions button${ENABLED}`,
  '[data-tone="main"]',
];

/** @type {(root: HTMLElement, selector: string) => HTMLElement[]} */
function reachable(root, selector) {
  const found = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
  return found.filter((element) => !element.closest("[inert]"));
}

/** @type {(root: HTMLElement, event: KeyboardEvent) => void} */
export function onKey(root, event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
  event.stopPropagation();
  if (moveInGrid(event)) return;
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.matches("input") && event.key === "Enter") {
    reachable(root, `[data-field="${target.dataset.name}"]`)[0]?.click();
  }
  if (target.matches("input, textarea, select") && event.key !== "Escape") return;
  const shortcut = reachable(root, "[aria-keyshortcuts]").find(
    (control) => control.getAttribute("aria-keyshortcuts")?.toLowerCase() === event.key.toLowerCase(),
  );
  if (event.repeat && !(event.key in ARROWS)) {
    event.preventDefault(); // A key held down would play card after card.
  } else if (shortcut) {
    event.preventDefault();
    shortcut.click();
  } else if (event.key in ARROWS && (target === root || target.matches("button"))) {
    event.preventDefault();
    const controls = reachable(root, `button:not([data-action="concede"])`);
    controls.at((controls.indexOf(target) + ARROWS[event.key]) % controls.length)?.focus();
  }
}

/**
 * Put focus where the next key is most likely wanted.
 * @param {HTMLElement} root
 */
export function focusNext(root) {
  const next = NEXT_FOCUS.flatMap((selector) => reachable(root, selector))[0];
  (next ?? root).focus({ preventScroll: true });
}

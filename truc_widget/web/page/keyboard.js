// Shortcuts and focus, so that a whole game can be played without a pointer.

import { moveInGrid } from "../explorer/keys.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const ENABLED = ':not([aria-disabled="true"])';
const FIELDS = "input, textarea, select";
const EDITING = /^([acvxyz]|Arrow.+|Backspace|Delete|Home|End)$/i;
export const WAY_ON = '.truc-actions [data-action="continue"][data-tone="main"]';
const NEXT_FOCUS = [
  ".truc-panel button",
  ".truc-cover", // Never its button, or a second Enter would show a hand.
  ".truc-x-next button",
  ".truc-advice button",
  ".truc-number input",
  ".truc-answering button",
  `button.truc-card${ENABLED}`,
  `.truc-actions button${ENABLED}`,
  '[data-tone="main"]',
];

/** A click that a key has made, and no script. */
export class KeyClick extends MouseEvent {}

/** @param {HTMLElement | undefined} control */
function press(control) {
  control?.dispatchEvent(new KeyClick("click", { bubbles: true, cancelable: true }));
}

/** @type {(root: HTMLElement, selector: string) => HTMLElement[]} */
function reachable(root, selector) {
  const found = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
  return found.filter((element) => !element.closest("[inert]"));
}

/**
 * Take the table's keys on their way down from the window, before a notebook can read them as its
 * commands. The notebook's chords go past.
 * @param {HTMLElement} root
 * @param {() => void} escaped what Esc does when it has nothing to close
 * @returns {() => void} a function that stops listening
 */
export function listenForKeys(root, escaped) {
  /** @param {KeyboardEvent} event */
  const targetOf = (event) => {
    const [target] = event.composedPath();
    return target instanceof HTMLElement && root.contains(target) ? target : null;
  };
  /** @param {KeyboardEvent} event */
  const first = (event) => {
    const target = targetOf(event);
    if (!target || isNotebooks(event, target)) return;
    event.stopPropagation();
    if (!isChord(event)) onKey(root, target, event, escaped);
  };
  /** @param {KeyboardEvent} event */
  const last = (event) => {
    // A chord that the notebook did not want must not press a button.
    if (event.key === "Enter" && targetOf(event)?.matches("button")) event.preventDefault();
  };
  window.addEventListener("keydown", first, true);
  window.addEventListener("keydown", last);
  return () => {
    window.removeEventListener("keydown", first, true);
    window.removeEventListener("keydown", last);
  };
}

/**
 * The digit or Latin letter that a key stands for. AZERTY's digits need Shift, and Cyrillic or Greek
 * has no Latin letters, so those go by the key's place.
 * @param {KeyboardEvent} event
 */
function latinKey({ key, code, shiftKey }) {
  if (/^Digit\d$/.test(code) && !shiftKey) return code.slice(-1);
  const foreign = /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key);
  return foreign && /^Key[A-Z]$/.test(code) ? code.slice(-1) : key;
}

/** @param {KeyboardEvent} event */
function isChord({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  return ctrlKey || metaKey || altKey || (shiftKey && key === "Enter") || /^F\d/.test(key);
}

/** @type {(event: KeyboardEvent, target: HTMLElement) => boolean} */
function isNotebooks(event, target) {
  const typing = EDITING.test(latinKey(event)) || (event.altKey && event.key.length === 1);
  return isChord(event) && !(typing && target.matches(FIELDS));
}

/** @type {(root: HTMLElement, target: HTMLElement, event: KeyboardEvent, escaped: () => void) => void} */
function onKey(root, target, event, escaped) {
  if (moveInGrid(event, target)) return;
  if (target.matches("input") && event.key === "Enter") {
    press(reachable(root, `[data-field~="${target.dataset.name}"]`)[0]);
  }
  if (event.key === "Tab" || (target.matches(FIELDS) && event.key !== "Escape")) return;
  const shortcut = reachable(root, "[aria-keyshortcuts]").find(
    (control) => control.getAttribute("aria-keyshortcuts")?.toLowerCase() === latinKey(event).toLowerCase(),
  );
  if (event.repeat && !(event.key in ARROWS)) {
    event.preventDefault(); // A key held down would play card after card.
  } else if (shortcut) {
    event.preventDefault();
    press(shortcut);
  } else if (event.key === "Escape") {
    escaped();
  } else if (["Enter", " "].includes(event.key) && target === root && root.hasAttribute("aria-busy")) {
    event.preventDefault();
    press(root); // It skips what is playing.
  } else if (event.key === "Enter" && target === root) {
    press(reachable(root, WAY_ON)[0]);
  } else if (event.key in ARROWS && target.matches(".truc-cover")) {
    event.preventDefault();
    target.querySelector("button")?.focus();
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

/**
 * Give the keyboard to whatever holds the table, such as its notebook cell.
 * @param {HTMLElement} root
 */
export function leave(root) {
  focusedIn(root)?.blur();
  /** @type {HTMLElement | null | undefined} */
  const holder = root.closest(".jp-Cell, .cell") ?? root.parentElement?.closest("[tabindex]");
  holder?.focus({ preventScroll: true });
}

/** @param {HTMLElement} root */
export function focusedIn(root) {
  const { activeElement } = /** @type {Document | ShadowRoot} */ (root.getRootNode());
  return activeElement instanceof HTMLElement && root.contains(activeElement) ? activeElement : null;
}

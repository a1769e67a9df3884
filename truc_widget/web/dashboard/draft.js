// What is typed in the box for a written game outlasts another screen, and a reload.

/** @import {GamesScene, Section} from "../scenes.js" */

const KEY = "truc.draft";
/** @type {Map<string, [over: string, text: string]>} For when storage is blocked or full. */
const drafts = new Map();
// Each game that is edited has a draft of its own. `opening` is what the box opened with.
let box = { key: KEY, opening: "" };

/** @param {Event} event */
function remember({ target }) {
  if (!(target instanceof HTMLTextAreaElement && target.closest(".truc-games"))) return;
  drafts.set(box.key, [box.opening, target.value]);
  try {
    sessionStorage.setItem(box.key, JSON.stringify(drafts.get(box.key)));
  } catch {
    // The page already warns that storage is blocked or full.
  }
}

/** @type {(key: string) => [over: string, text: string] | null} */
function draftOf(key) {
  try {
    return drafts.get(key) ?? JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key */
function forget(key) {
  drafts.delete(key);
  try {
    sessionStorage.removeItem(key);
  } catch {
    // Then it was never stored.
  }
}

/** @type {(scene: GamesScene) => Section} */
export function withDraft({ paste, games, editing }) {
  document.addEventListener("input", remember);
  box = { key: editing ? `${KEY}.${editing}` : KEY, opening: paste.field?.start ?? "" };
  const draft = draftOf(box.key);
  if (!(draft && paste.field)) return paste;
  const [over, text] = draft;
  const listed = games.some(({ tools }) => tools.some(({ value }) => value === text));
  // A file may fill a box that has been emptied, but never takes the place of typing.
  if (!listed && (text.trim() || over === box.opening)) return { ...paste, field: { ...paste.field, start: text } };
  forget(box.key);
  return paste;
}

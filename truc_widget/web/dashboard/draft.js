// What is typed in the box for a written game outlasts another screen, and a reload.

/** @import {GamesScene, Section} from "../scenes.js" */

/**
 * One learner's, by the id of the game that is edited. `over` is what the box opened with.
 * @typedef {Record<string, [over: string, text: string]>} Drafts
 */

/** @type {Map<string, Drafts>} For when storage is blocked or full. */
const held = new Map();
let box = { keys: [""], editing: "", opening: "" };

/** @type {(key: string) => Drafts} */
function draftsAt(key) {
  try {
    return held.get(key) ?? JSON.parse(sessionStorage.getItem(key) ?? "{}");
  } catch {
    return {};
  }
}

/** @type {(key: string, drafts: Drafts) => void} */
function store(key, drafts) {
  held.set(key, drafts);
  try {
    sessionStorage.setItem(key, JSON.stringify(drafts));
  } catch {
    // The page already warns that storage is blocked or full.
  }
}

/** @param {Event} event */
function remember({ target }) {
  if (!(target instanceof HTMLTextAreaElement && target.closest(".truc-games"))) return;
  const [key] = box.keys;
  store(key, { ...draftsAt(key), [box.editing]: [box.opening, target.value] });
}

function forget() {
  for (const key of box.keys) {
    const { [box.editing]: draft, ...others } = draftsAt(key);
    if (draft) store(key, others);
  }
}

/** @type {(scene: GamesScene) => Section} */
export function withDraft({ paste, games, editing, drafts }) {
  document.addEventListener("input", remember);
  box = { keys: drafts, editing, opening: paste.field?.start ?? "" };
  const draft = drafts.map((key) => draftsAt(key)[editing]).find(Boolean);
  if (!(draft && paste.field)) return paste;
  const [over, text] = draft;
  const listed = games.some(({ tools }) => tools.some(({ value }) => value === text));
  // A file may fill a box that has been emptied, but never takes the place of typing.
  if (!listed && (text.trim() || over === box.opening)) return { ...paste, field: { ...paste.field, start: text } };
  forget();
  return paste;
}

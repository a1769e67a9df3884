// The browser's storage, as Python sees it: each message reports what changed since the last.

/** @param {string} key */
function shelfOf(key) {
  return key.startsWith("truc.tab.") ? sessionStorage : localStorage;
}

/** @typedef {[key: string, text: string | null, over: string | null][]} Unsaved `over` is what storage holds instead */

export class Storage {
  /** @param {Unsaved} unsaved what this tab could not store before it was reloaded */
  constructor(unsaved = []) {
    /** @type {Map<string, string>} */
    this.reported = new Map();
    /** @type {Map<string, string | null>} Writes that failed. They are tried again with the next. */
    this.owed = new Map(unsaved.map(([key, text]) => [key, text]));
    for (const [key, , over] of unsaved) this.note(key, over);
    this.untold = Object.fromEntries(this.owed);
    this.readable = true;
  }

  /** @returns {Unsaved} */
  get unsaved() {
    return [...this.owed].map(([key, text]) => [key, text, this.reported.get(key) ?? null]);
  }

  get works() {
    return this.readable && this.owed.size === 0;
  }

  /** @param {string[]} watched prefixes of keys */
  changes(watched) {
    const changed = this.untold;
    this.untold = {};
    try {
      const keys = [localStorage, sessionStorage].flatMap(Object.keys).filter((key) => watched.some((w) => key.startsWith(w)));
      for (const key of new Set([...keys, ...this.reported.keys()])) {
        const text = shelfOf(key).getItem(key);
        if (text === this.reported.get(key)) continue;
        this.note(key, text);
        if (text === null && this.owed.has(key)) continue; // Storage was cleared, and has room now.
        changed[key] = text;
        this.owed.delete(key); // Another tab has written it since.
      }
      this.readable = true;
    } catch {
      this.readable = false;
    }
    return changed;
  }

  /** @param {Record<string, string | null>} writes */
  write(writes) {
    for (const [key, text] of Object.entries(writes)) this.owed.set(key, text);
    // Deletions go first, since they may make room.
    for (const [key, text] of [...this.owed].sort(([, a], [, b]) => Number(a !== null) - Number(b !== null))) {
      try {
        if (text === null) shelfOf(key).removeItem(key);
        else shelfOf(key).setItem(key, text);
        this.note(key, text);
        this.owed.delete(key);
      } catch {
        // It stays owed.
      }
    }
  }

  /** @type {(key: string, text: string | null) => void} */
  note(key, text) {
    if (text === null) this.reported.delete(key);
    else this.reported.set(key, text);
  }
}

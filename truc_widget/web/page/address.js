// The dashboard keeps its place in the address, so that reload and the back button work.

/** @import {Address} from "../scenes.js" */
/** @import {Unsaved} from "./storage.js" */

/** The query, less a server's token. */
export function currentRoute() {
  const query = new URLSearchParams(location.search);
  query.delete("token");
  return query.toString();
}

/**
 * What storage would not take rides in the tab's history, which outlasts a reload.
 * @returns {Unsaved}
 */
export function unsavedBefore() {
  return history.state?.unsaved ?? [];
}

/** @type {(route: Address, unsaved: Unsaved) => void} */
export function showRoute({ query, fresh, title }, unsaved) {
  document.title = title;
  const moved = location.search.slice(1) !== query;
  if (!moved && JSON.stringify(unsaved) === JSON.stringify(unsavedBefore())) return;
  const address = location.pathname + (query && `?${query}`);
  try {
    if (moved && fresh) history.pushState({ unsaved }, "", address);
    else history.replaceState({ ...history.state, unsaved }, "", address);
  } catch {
    // Safari refuses more than a few changes a second, as from a held key. The next scene catches up.
  }
}

// The language of a page that has no Python yet, chosen as a session will choose it.
// The static site's pages hold a copy that any browser must read, so it keeps to the syntax of 2015.

/** What the address asks for. Of two values the last counts, and a message's full stop is no part of it. */
export function linkFields() {
  const query = new URLSearchParams(location.search.replace(/[.,;:!?)]+$/, ""));
  return new Map(Array.from(query).filter((field) => field[1]));
}

function storedLanguage() {
  try {
    return localStorage.getItem("truc.language");
  } catch (_refused) {
    return null; // In a frame, a browser may keep storage from us.
  }
}

/** @param {string[]} languages the default first */
export function readersLanguage(languages) {
  const codes = [storedLanguage() || "", ...navigator.languages].map((wish) => wish.trim().toLowerCase().split(/[-_;]/)[0]);
  return [linkFields().get("lang"), ...codes].find((code) => code && languages.includes(code)) || languages[0];
}

// The dashboard keeps its place in the address, so that reload and the back button work.

/** The query, less a server's token. */
export function currentRoute() {
  const query = new URLSearchParams(location.search);
  query.delete("token");
  return query.toString();
}

/** @typedef {{query: string, fresh: boolean, title: string}} Route */

/** @param {Route} route */
export function showRoute({ query, fresh, title }) {
  document.title = title;
  if (location.search.slice(1) === query) return;
  const address = location.pathname + (query && `?${query}`);
  if (fresh) history.pushState(null, "", address);
  else history.replaceState(null, "", address);
}

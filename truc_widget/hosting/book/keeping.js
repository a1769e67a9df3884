// Keeps the site from a page of the book, once its first table, if it has any, is awake.

import { Keeper } from "../site/offline/keeper.js";

const manifest = /** @type {HTMLLinkElement} */ (document.querySelector('link[rel="manifest"]'));
const keeper = new Keeper(new URL(".", manifest.href).href);
const watcher = new MutationObserver(startWhenAwake);

function startWhenAwake() {
  const waking = document.querySelector('[data-recipe][data-state="waking"]');
  if (waking && !document.querySelector('[data-state="alive"], [data-state="failed"]')) return;
  watcher.disconnect();
  keeper.start();
}

watcher.observe(document.body, { subtree: true, attributeFilter: ["data-state"] });
startWhenAwake();

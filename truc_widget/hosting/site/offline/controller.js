export const WORKER_NAME = "truc-offline.js";

/**
 * The service worker that answers this page, if it is this site's and not that of one around it.
 * @param {string} root
 */
export function ownWorker(root) {
  try {
    const { controller } = navigator.serviceWorker;
    return controller?.scriptURL === root + WORKER_NAME ? controller : null;
  } catch {
    return null; // On plain http there are none, and a sandboxed frame may not ask.
  }
}

// In the dashboard, a new screen, level or panel starts at its top.

/** @import {Do, Scene} from "../scenes.js" */

/** @type {Do[]} These start afresh, even where the address stays the same. */
const FRESH_STARTS = ["next_level", "try_again", "lesson", "new_game", "retry", "next_mistake"];

/** @param {Scene} scene */
function placeOf({ screen, dashboard }) {
  const query = new URLSearchParams(dashboard?.route.query);
  return [screen.kind, query.get("mode"), query.get("lesson")].join();
}

/** @type {(before: Scene, scene: Scene, intent: Do | null) => boolean} */
export function startsAfresh(before, scene, intent) {
  if (!scene.dashboard) return false;
  if (scene.screen.panel && !before.screen.panel) return true;
  return placeOf(before) !== placeOf(scene) || FRESH_STARTS.some((start) => start === intent);
}

/**
 * Which ancestor scrolls depends on the host.
 * @param {Element} root
 */
export function scrollToTop(root) {
  for (let holder = root.parentElement; holder; holder = holder.parentElement) holder.scrollTop = 0;
}

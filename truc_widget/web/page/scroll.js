// A panel starts at its top, and so does a new screen or level in the dashboard.

/** @import {Do, Scene} from "../scenes.js" */

/** @type {Do[]} These start afresh, even where the address stays the same. */
const FRESH_STARTS = ["next_level", "try_again", "lesson", "new_game", "retry", "next_mistake"];

/** @param {Scene} scene */
function placeOf({ screen, dashboard }) {
  const query = new URLSearchParams(dashboard?.route.query);
  return [screen.kind, query.get("mode"), query.get("lesson"), query.has("homework") && query].join();
}

/** @param {Scene} scene */
function hasPanel({ screen, dashboard }) {
  return Boolean(dashboard?.panel ?? screen.panel);
}

/** @type {(before: Scene, scene: Scene, intent: Do | null) => boolean} */
export function startsAfresh(before, scene, intent) {
  if (hasPanel(scene) && (intent === "panel" || !hasPanel(before))) return true;
  // A bench may be taller than the window, and its way on is at its foot.
  if (intent === "next_level" && "bench" in scene.screen && scene.screen.bench && !scene.screen.read_on) return true;
  if (!scene.dashboard) return false;
  return placeOf(before) !== placeOf(scene) || FRESH_STARTS.some((start) => start === intent);
}

/**
 * Which ancestor scrolls depends on the host. A notebook moves no further than it must.
 * @param {Element} root
 */
export function scrollToTop(root) {
  if (!root.hasAttribute("data-alone")) {
    const top = document.createElement("div");
    root.prepend(top);
    top.scrollIntoView({ block: "nearest" });
    return top.remove();
  }
  for (let holder = root.parentElement; holder; holder = holder.parentElement) holder.scrollTop = 0;
}

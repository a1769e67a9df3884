// The score of each side, and what the hand is worth.

import { h } from "../parts/dom.js";

/** @import {Frame, SideScore} from "../scenes.js" */

const MOST_BEANS = 12; // A longer game shows a bar, and its target as a number.
const MOST_LARGE_LETTERS = 16; // A person's name may make the stake's line longer.

/** @type {(side: SideScore, whose: string, ours: boolean) => import("../parts/dom.js").Shape} */
function score(side, whose, ours) {
  const beans = Array.from({ length: side.target > MOST_BEANS ? 0 : side.target }, (_, place) =>
    h("i", { class: place < side.points ? "truc-scored" : null }),
  );
  const bar = h("span.truc-progress-bar.truc-meter", { style: `--scored: ${(100 * side.points) / side.target}%` });
  return h(
    `div.truc-score.${whose}.truc-row`,
    { role: "img", "aria-label": side.spoken, class: ours ? "truc-ours" : null },
    h("span.truc-name", {}, side.name),
    h("span.truc-points", { key: side.points }, side.points),
    h("span.truc-beans.truc-row", {}, beans.length ? beans : [bar, h("small", {}, side.target)]),
  );
}

/** @param {Frame} frame */
export function scoreboard({ scores: [me, them], stake, swapped, seats }) {
  return h(
    "div.truc-scoreboard",
    { "data-four": seats.length > 2 },
    score(swapped ? them : me, "truc-mine", !swapped),
    h(
      "div.truc-stake",
      { "data-level": stake.level },
      h("strong", { key: stake.worth, "data-long": stake.worth.length > MOST_LARGE_LETTERS }, stake.worth),
      " ",
      h("small", {}, stake.raising),
    ),
    score(swapped ? me : them, "truc-theirs", swapped),
  );
}

// Which module draws each kind of screen.

import { course } from "../course/map.js";
import { desk } from "../desk/desk.js";
import { explorer } from "../explorer/explorer.js";
import { games } from "../dashboard/games.js";
import { home } from "../dashboard/home.js";
import { homework } from "../homework/homework.js";
import { level } from "../course/level.js";
import { projector } from "../desk/projector.js";
import { progress } from "../review/progress.js";
import { review } from "../review/review.js";
import { sheet } from "../live/sheet.js";
import { table } from "../table/table.js";

/** @typedef {import("../scenes.js").Scene["screen"]} Screen */
/** @template S @typedef {(scene: S, beat: number) => import("../parts/dom.js").Shape} Draw */

/** @type {{[Kind in Screen["kind"]]: Draw<Extract<Screen, {kind: Kind}>>}} */
const SCREENS = { course, desk, explorer, games, home, homework, level, progress, projector, review, sheet, table };

/** @type {Draw<Screen>} */
export const drawScreen = (scene, beat) => /** @type {Draw<Screen>} */ (SCREENS[scene.kind])(scene, beat);

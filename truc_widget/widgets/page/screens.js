// Which module draws each kind of screen.

import { course } from "./course.js";
import { explorer } from "./explorer.js";
import { games } from "./games.js";
import { home } from "./home.js";
import { level } from "./level.js";
import { review } from "./review.js";
import { table } from "./table.js";

/** @type {Record<string, (scene: never, beat: number) => import("./dom.js").Shape>} */
export const SCREENS = { course, explorer, games, home, level, review, table };

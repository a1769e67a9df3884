// Which module draws each kind of screen.

import { table } from "./table.js";

/** @type {Record<string, (scene: never, beat: number) => import("./dom.js").Shape>} */
export const SCREENS = { table };

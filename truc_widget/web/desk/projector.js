// The page for the projector: the way in, a vote, or the standings. Nothing here can be pressed.

import { board } from "../board/board.js";
import { scoreboard } from "../board/scoreboard.js";
import { h } from "../parts/dom.js";
import { advice, grid, qr } from "../parts/parts.js";

/** @import {Figures, GameLine, ProjectorScene, VoteBar} from "../scenes.js" */

const ROWS_IN_A_COLUMN = 16;

/** @param {VoteBar} bar */
function bar({ label, count, share, grade, sound }) {
  return h(
    "li.truc-row",
    { key: label, style: `--share: ${share}`, "data-sound": sound },
    h("span", {}, label, grade && [" ", h("small", {}, grade)]),
    h("b", {}, count),
  );
}

/** @param {Figures} table */
function standings({ heads, rows }) {
  const half = rows.length > ROWS_IN_A_COLUMN ? Math.ceil(rows.length / 2) : rows.length;
  const columns = [rows.slice(0, half), rows.slice(half)].filter((column) => column.length);
  const line = (/** @type {string[]} */ cells) => h("tr", {}, cells.map((cell) => h("td", {}, cell)));
  return columns.map((column) => grid(heads, column.map(line), "truc-standings truc-ruled"));
}

/** @param {GameLine} line */
function game({ names, score, winner, over }) {
  const [one, other] = names.map((name, seat) => h("span.truc-clipped", { dir: "auto", "data-won": winner === seat }, name));
  return h("li", { "data-over": over }, one, h("b", {}, score), other);
}

/** @param {ProjectorScene} scene */
export function projector(scene) {
  const { position, games } = scene;
  const rows = Math.min(Math.max(scene.standings?.rows.length ?? 0, 10), ROWS_IN_A_COLUMN);
  return h(
    "div.truc-projector",
    { key: scene.showing, "data-showing": scene.showing, style: `--rows: ${rows}` },
    h("h1", {}, scene.title),
    position && h("div.truc-position", {}, scoreboard(position), board(position, null)),
    scene.standings && h("div.truc-places", {}, standings(scene.standings)),
    h(
      "div.truc-projected.truc-stack",
      {},
      games.length > 0 && h("ul.truc-pairings.truc-stack", {}, games.map(game)),
      scene.lines.map((line) => h("p", {}, line)),
      scene.bars.length > 0 && h("ul.truc-votes.truc-stack", {}, scene.bars.map(bar)),
      scene.verdict && advice(scene.verdict),
      scene.names.length > 0 && h("ul.truc-present.truc-flow", { "data-many": scene.names.length > 16 }, scene.names.map((name) => h("li", {}, name))),
      scene.more && h("p.truc-label", {}, scene.more),
    ),
    h("div.truc-way-in.truc-row", {}, qr(scene.code), h("p", {}, scene.address)),
  );
}

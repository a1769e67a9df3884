// The pages of homework: plain sections, and the teacher's marks.

import { h } from "../parts/dom.js";
import { advice, button, buttons, card, grid, iconButton, notices, section } from "../parts/parts.js";

/** @import {HomeworkScene, MarkBook, MarkRow, QuestionTally, Rows} from "../scenes.js" */

/** @param {Rows} list */
function rows({ title, rows: all }) {
  const items = all.map(({ open, tools }) => h("li.truc-row", { key: open.value }, button(open), tools.map(iconButton)));
  return h("div.truc-section.truc-stack", { key: title }, h("h3", {}, title), h("ul.truc-stack", {}, items));
}

/** @param {MarkRow} row */
function pupil({ open, remark, score, answers }) {
  return h(
    "tr",
    { key: open.value },
    h("th", { scope: "row" }, button(open), remark && h("p.truc-fine", {}, remark)),
    h("td", {}, score),
    answers.map(({ text, tone }) => h("td.truc-answer", { "data-tone": tone }, text)),
  );
}

/** @param {QuestionTally} question */
function tally({ title, text, cards, missed, answers }) {
  return h(
    "li.truc-finding.truc-stack",
    {},
    h("h4", {}, title),
    text && h("p.truc-soft", {}, text),
    h("div.truc-row.truc-flow", {}, cards.map((face) => card(face)), h("strong", {}, missed)),
    answers.map(({ text: said, tone, names }) => h("p.truc-callout", { "data-tone": tone }, h("b", {}, said), names)),
  );
}

/** @param {MarkBook} book */
function marks({ title, heads, rows: all, questions_title, questions }) {
  return h(
    "div.truc-marks.truc-stack",
    {},
    h("h3", {}, title),
    h("div.truc-mark-book.truc-wide", { tabindex: 0 }, grid(heads, all.map(pupil), "truc-ruled")),
    h("h3", {}, questions_title),
    h("ul.truc-columns", {}, questions.map(tally)),
  );
}

/** @param {HomeworkScene} scene */
export function homework(scene) {
  return h(
    "div.truc-homework.truc-page.truc-columns",
    { "data-single": scene.sections.length === 1 },
    h(
      "div.truc-masthead.truc-row.truc-flow",
      {},
      h("div", { "data-speak": "true" }, h("h2", {}, scene.title), scene.lines.map((line) => h("p", {}, line))),
      buttons(scene.buttons),
    ),
    notices(scene.notices ?? []),
    scene.report && advice(scene.report),
    scene.lists?.map(rows),
    scene.sections.map(section),
    scene.marks && marks(scene.marks),
  );
}

// Leads to the reader's language. Without this, they pick one.

import { readersLanguage } from "../../lab/extensions/truc-notebooks/static/language.js";

const doors = Array.from(document.querySelectorAll("a")).filter((door) => door.closest("#book-doors"));
const codes = doors.map((door) => door.lang);
location.replace(doors[codes.indexOf(readersLanguage(codes))].href);

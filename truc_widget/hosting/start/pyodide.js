// The dashboard on the static site.

import { Python } from "./python.js";
import { jsonIn, start } from "./start.js";

const python = new Python({ ...jsonIn("truc-start"), root: "." });
start(python.transport(""), () => python.table());

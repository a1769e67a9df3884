// The dashboard on the static site.

import { keepOffline } from "../site/offline/dashboard.js";
import { Ahead } from "./ahead.js";
import { Python } from "./python.js";
import { jsonIn, start } from "./start.js";
import { Waiting } from "./waiting.js";

const waiting = new Waiting();
const python = new Python({ ...jsonIn("truc-start"), root: "." }, (share) => waiting.advance(share));
const ahead = new Ahead(jsonIn("truc-ahead"), waiting);
start(python.transport("", ahead.painted()), () => python.table(), ahead).then((connection) => connection && keepOffline(connection));

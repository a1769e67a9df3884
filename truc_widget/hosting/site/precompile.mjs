// Node runs this among Pyodide's files. It compiles the part of Python's library that every visit
// loads, which only that Python can do, and which would else be most of a visitor's wait.

import { writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const python = await loadPyodide();
python.runPython(`
import dataclasses, datetime, encodings.cp437, gettext, html, json, logging, secrets, tempfile
import pathlib, py_compile, sys, urllib.parse, zipfile

library = next(place for place in sys.path if place.endswith(".zip"))
loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
with zipfile.ZipFile(library) as plain, zipfile.ZipFile("/ready.zip", "w") as ready:
    for entry in plain.infolist():
        data = plain.read(entry)
        if f"{library}/{entry.filename}" in loaded:
            compiled = py_compile.compile(
                plain.extract(entry, "/tmp"),
                dfile=entry.filename,
                doraise=True,
                optimize=2,
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )
            data, entry = pathlib.Path(compiled).read_bytes(), zipfile.ZipInfo(entry.filename + "c")
        ready.writestr(entry, data, zipfile.ZIP_DEFLATED)
`);
writeFileSync("ready.zip", python.FS.readFile("/ready.zip"));

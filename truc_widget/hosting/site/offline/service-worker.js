// Keeps one build of the site on the device, and answers from it. The build lists its files above.
// A build takes over only once all of it is here, and the files of the last stay until no tab
// can want them.

/** @typedef {{path: string, checksum: string, size: number, type: string, coach: boolean}} SiteFile */

const worker = /** @type {any} */ (self); // The checker knows only a window's globals.
/** @type {SiteFile[]} */
const FILES = worker.trucFiles;
const BY_PATH = new Map(FILES.map((file) => [decodeURIComponent(file.path), file]));
/** @type {string} */
const ROOT = worker.registration.scope;
const CACHE = `truc 1 ${ROOT}`;
// A folder that is named after what it holds, so that any build's copy is the right one.
const PART = /^(truc-\w+-|book\/files\/)[0-9a-f]{12}\//;
const AT_ONCE = 3;
const TELL_MS = 1000;

let arriving = false; // Whether this build has yet to take over.
/** @type {Promise<void> | null} */
let filling = null;
/** @type {"" | "network" | "mismatch" | "full"} */
let trouble = "";
let toldAt = 0;

/** @param {SiteFile} file */
const keyOf = (file) => `${ROOT}${file.path}?${file.checksum}`;
const shelf = () => caches.open(CACHE);
const keys = async () => (await (await shelf()).keys()).map((request) => request.url);

/** @type {(name: string) => Promise<any>} */
const readNote = async (name) => (await (await shelf()).match(`${ROOT}.${name}`))?.json();
/** @type {(name: string, value: unknown) => Promise<void>} */
const writeNote = async (name, value) => (await shelf()).put(`${ROOT}.${name}`, new Response(JSON.stringify(value)));
/** @param {string[]} unwanted */
const remove = async (unwanted) => Promise.all(unwanted.map(async (key) => (await shelf()).delete(key)));

/** @returns {Promise<{id: string, postMessage: (message: object) => void}[]>} */
async function tabs() {
  const all = await worker.clients.matchAll({ includeUncontrolled: true });
  return all.filter((/** @type {{url: string}} */ tab) => tab.url.startsWith(ROOT));
}

/** Tell each tab what is here. */
async function tell() {
  toldAt = Date.now();
  const [busy, failure] = [filling !== null, trouble];
  const [stored, wanted, asked, open] = await Promise.all([keys(), readNote("coach"), readNote("asked"), tabs()]);
  const here = new Set(stored);
  const sizes = { site: 0, site_size: 0, coach: 0, coach_size: 0 };
  for (const file of FILES) {
    const part = file.coach ? "coach" : "site";
    sizes[`${part}_size`] += file.size;
    if (here.has(keyOf(file))) sizes[part] += file.size;
  }
  const holding = { ...sizes, wanted: Boolean(wanted), asked: Boolean(asked), busy, trouble: busy ? "" : failure };
  for (const tab of open) tab.postMessage({ root: ROOT, arriving, holding });
}

/** @type {(file: SiteFile, reply: Response | undefined) => Promise<ArrayBuffer | null>} */
async function verified(file, reply) {
  if (!reply?.ok) return null;
  const bytes = await reply.arrayBuffer();
  // A host may add a script to a page, or rewrite its links. So a page is known by the checksum that it names.
  if (file.type === "text/html") return new TextDecoder().decode(bytes).includes(file.checksum) ? bytes : null;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.checksum ? bytes : null;
}

/**
 * From the last build if it is unchanged, or else from the browser's own cache, or else the host.
 * @type {(file: SiteFile, stored: string[]) => Promise<void>}
 */
async function keep(file, stored) {
  const cache = await shelf();
  const twin = stored.find((key) => key.endsWith(`?${file.checksum}`));
  const bytes =
    (await verified(file, twin ? await cache.match(twin) : await fetch(ROOT + file.path))) ??
    (await verified(file, await fetch(ROOT + file.path, { cache: "reload" })));
  // A network's login page, or a site that is half uploaded.
  if (!bytes) throw new DOMException(file.path, "DataError");
  const headers = { "Content-Type": file.type, "Content-Length": String(bytes.byteLength) };
  await cache.put(keyOf(file), new Response(bytes, { headers }));
}

/** What came before a failure stays, so that the next try goes on from there. */
async function fetchMissing() {
  const before = await keys();
  const missing = FILES.filter((file) => !before.includes(keyOf(file)));
  const queue = [...missing];
  const takeTurns = async () => {
    for (let file = queue.shift(); file && !trouble; file = queue.shift()) {
      if (file.coach && !(await readNote("coach"))) continue;
      await keep(file, before).catch(fail);
      if (Date.now() - toldAt > TELL_MS) await tell();
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
  // On a full disk it would only take the room that saved games need.
  if (trouble === "full") await remove(missing.map(keyOf));
  new BroadcastChannel(`truc kept ${ROOT}`).postMessage(await keys()); // For Python's thread.
}

/** @param {Error} error */
function fail({ name }) {
  if (name === "QuotaExceededError") trouble = "full";
  else trouble ||= name === "DataError" ? "mismatch" : "network";
}

async function fill() {
  if (!filling) {
    trouble = "";
    filling = fetchMissing()
      .catch(fail)
      .finally(() => {
        filling = null;
      });
  }
  await filling;
}

/** Clear out other builds, once the tabs that were open when this one took over have gone. */
async function sweep() {
  /** @type {string[] | undefined} */
  const older = await readNote("tabs");
  if (!older || (await tabs()).some(({ id }) => older.includes(id))) return;
  const ours = new Set(FILES.map(keyOf));
  const others = (await keys()).filter((key) => key.includes("?") && !ours.has(key));
  if (!worker.registration.installing && !worker.registration.waiting) await remove([...others, `${ROOT}.tabs`]);
}

/** @type {Record<string, () => Promise<unknown>>} What a tab may ask for. */
const ERRANDS = {
  async check() {
    await sweep();
    // The same disk would be filled again and again.
    if (trouble !== "full") await fill();
  },
  async retry() {
    await fill();
  },
  async keep() {
    await filling;
    await writeNote("coach", true);
    await fill();
  },
  async drop() {
    await remove([`${ROOT}.coach`]);
    await filling;
    await remove(FILES.filter((file) => file.coach).map(keyOf));
    await fill();
  },
  asked: () => writeNote("asked", true),
  look: async () => {},
};

/** @type {(request: Request, file: SiteFile | undefined) => Promise<Response>} */
async function answer(request, file) {
  const kept = caches.match(file ? keyOf(file) : request.url, { cacheName: CACHE, ignoreSearch: !file });
  return (await kept.catch(() => undefined)) ?? fetch(request);
}

async function install() {
  arriving = true;
  await fill();
  await tell();
  if (trouble) throw new Error(`This build could not be kept: ${trouble}`);
  await worker.skipWaiting();
}

async function activate() {
  arriving = false;
  await worker.clients.claim();
  const open = await tabs();
  await writeNote("tabs", open.map(({ id }) => id));
  await sweep();
  await tell();
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(ERRANDS[event.data]?.().catch(fail).then(tell));

// Whatever is not ours goes to the host untouched: the owner's files, JupyterLite, another site.
worker.onfetch = (/** @type {{request: Request, respondWith: (reply: Response | Promise<Response>) => void}} */ event) => {
  const { method, url, headers } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT) || headers.has("Range")) return;
  const path = decodeURIComponent(url.slice(ROOT.length).split(/[?#]/)[0]);
  // Some hosts drop `.html` from an address.
  const file = BY_PATH.get(path) ?? BY_PATH.get(`${path}index.html`) ?? BY_PATH.get(`${path}.html`);
  if (file || PART.test(path)) event.respondWith(answer(event.request, file));
  // A folder without its closing slash, which the host would have added.
  else if (BY_PATH.has(`${path}/index.html`)) event.respondWith(Response.redirect(url.replace(/[?#]|$/, "/$&")));
};

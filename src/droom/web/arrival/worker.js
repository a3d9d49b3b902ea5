// The service worker of a page that comes through the tunnel, which refuses more than 200 requests
// at once from all guests together. It fetches scripts and styles a folder at a time, keeps to a few
// requests, and asks again when refused. It stores nothing: the browser's cache does that.

const AT_ONCE = 3;
const MOST_TRIES = 12;
const RETRY_MS = 300;
const FILE = /^(.*\/static\/\w+)\/(.+)\/([^/?]+)$/;
const PACKED = /\.(js|css)$/;

const worker = /** @type {any} */ (self);
/** By URL. @type {Map<string, Promise<Record<string, string>>>} */
const packs = new Map();
/** @type {((turn: unknown) => void)[]} */
const waiting = [];
let free = AT_ONCE;

worker.oninstall = () => worker.skipWaiting();
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  const [, root, folder, name] = FILE.exec(request.url) ?? [];
  if (request.mode === "navigate") event.respondWith(patiently(request));
  else if (PACKED.test(name)) event.respondWith(unpack(`${root}/packs/${folder}.json`, name));
  else if (name) event.respondWith(inTurn(request.url));
};

/** @type {(url: string, name: string) => Promise<Response>} */
async function unpack(url, name) {
  const pack = packs.get(url) ?? inTurn(url).then((answer) => answer.json());
  packs.set(url, pack);
  pack.catch(() => packs.delete(url));
  const text = (await pack)[name];
  const type = `text/${name.endsWith(".js") ? "javascript" : "css"}; charset=utf-8`;
  return new Response(text, {
    status: text === undefined ? 404 : 200,
    headers: { "Content-Type": type },
  });
}

/** @param {string} url */
async function inTurn(url) {
  if (--free < 0) await new Promise((turn) => waiting.push(turn));
  try {
    const answer = await patiently(url);
    return new Response(await answer.blob(), answer);
  } finally {
    free++;
    waiting.shift()?.(null);
  }
}

/** @param {RequestInfo} request */
async function patiently(request) {
  for (let tries = 1; ; tries++) {
    const answer = await fetch(request);
    if (answer.status !== 429 || tries === MOST_TRIES) return answer;
    await new Promise((wake) => setTimeout(wake, Math.random() * tries * RETRY_MS));
  }
}

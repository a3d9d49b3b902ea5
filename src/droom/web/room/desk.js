// The host's desk, for passing what waits and for blanking what is on show.
//
// What waits comes a page at a time. A page fits the screen, stands still, and is all that Allow
// passes, so nothing gets through that was out of sight, or that came or changed meanwhile.

import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { loadStyleSheet } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { oneAtATime } from "../kit/in-flight.js";
import { t } from "../kit/messages.js";
import { render } from "../kit/render.js";
import { play } from "../kit/sound.js";
import { fetchShown } from "../net/api.js";
import { sayWhyNot } from "../page.js";
import { tileGroups, tilesOf } from "./desk-tiles.js";
import { follow } from "./live.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Command } from "../net/commands.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Admission, Named, ReviewItem } from "../protocol.d.ts" */
/** @import { Item, Tile } from "./desk-tiles.js" */
/** @typedef {ReturnType<typeof openDesk>} Desk */
/** @typedef {(command: Command) => Promise<unknown>} Send Resolves false if it is refused. */

// A page is measured as it opens, so the styles must be there first.
await loadStyleSheet(new URL("../styles/desk.css", import.meta.url).href);

const MOST_ON_A_PAGE = 72;
/** Allow takes no tap until a page has been in sight for this long. */
const lookMs = (/** @type {Tile[]} */ page) => 400 + 25 * page.length;
/** Blanking is for good, so a slip of the finger has this long to be taken back. */
const UNDO_MS = 1500;

/**
 * What waits in the room. It stays open for a host who checks a game that is being played.
 * @param {Session} session
 */
export function openReview(session) {
  const desk = openDesk(t("desk.title"));
  const check = checker(desk, session.send, () => {
    if (session.now.phase !== "playing" || !session.now.room.host_reviews) desk.close();
  });
  follow(
    session,
    ({ room }) => check(withLines(room.review, session.sheet), room.members),
    desk.signal,
  );
}

/**
 * What the present game has on show, or with `match` a kept one, in which things may also wait.
 * Resolves when the desk is closed.
 * @param {Admission} admission
 * @param {Send} send
 * @param {{ match?: number, part?: number | null, people?: Named[] }} game
 */
export async function openShown(admission, send, { people = [], ...game }) {
  const desk = openDesk(t("desk.on_show"));
  const load = async () => {
    const { items, sheets } = await fetchShown(admission, game);
    return withLines(items, (id) => sheets[id]);
  };
  try {
    let items = await load();
    if (game.match !== undefined && items.some(({ waits }) => waits)) {
      const waiting = items.filter(({ waits }) => waits);
      const checked = new Promise((done) => checker(desk, send, done)(waiting, people));
      await Promise.race([desk.closed, checked]);
      items = await load();
    }
    await blanker(desk, send, tilesOf(items.filter(({ waits }) => !waits)), people);
  } catch (error) {
    desk.close();
    sayWhyNot(error);
  }
}

/** @param {string} title */
function openDesk(title) {
  const dialog = openDialog({ title, className: "shell-desk", fullScreen: true });
  const life = new AbortController();
  dialog.closed.then(() => life.abort());
  return { ...dialog, signal: life.signal };
}

/**
 * A drawing whose lines have not come cannot be looked at, so it is left out.
 * @type {(items: ReviewItem[], sheet: (id: string) => any[] | undefined) => Item[]}
 */
function withLines(items, sheet) {
  return items
    .map((item) => ({ waits: true, ...item, lines: sheet(item.sheet ?? "")?.[0] }))
    .filter(({ kind, lines }) => kind !== "drawing" || lines);
}

/** @type {(hint: string | false, tiles: Child, empty: string, ...foot: Child[]) => Child} */
function layout(hint, tiles, empty, ...foot) {
  const nothing = h("p.shell-waiting.display", null, icon("check"), empty);
  return [
    h("p.soft", null, hint),
    h("div.shell-desk-tiles", null, hint ? tiles : nothing),
    h("footer", null, ...foot),
  ];
}

/**
 * @param {Desk} desk
 * @param {Send} send
 * @param {(clear: true) => void} onClear Called while nothing waits.
 * @returns {(items: Item[], people: Named[]) => void} Tells it all that waits.
 */
function checker({ body, signal }, send, onClear) {
  /** @type {{ items: Item[], people: Named[] }} */
  let latest = { items: [], people: [] };
  /** @type {Tile[]} */
  let page = [];
  /** @type {Set<string>} */
  const refused = new Set();
  /** A large room's list may lag behind the answer to a command. @type {Set<string>} */
  const ruled = new Set();
  /** Zero once the page has been looked at. */
  let looking = 0;
  const ruling = oneAtATime(rule, draw);
  const isRefused = (/** @type {Tile} */ { ids }) => ids.some((id) => refused.has(id));

  /** @param {Tile[]} tiles */
  async function rule(tiles) {
    for (const type of /** @type {const} */ (["blank", "allow"])) {
      const items = tiles
        .filter((tile) => isRefused(tile) === (type === "blank"))
        .flatMap(({ ids }) => ids);
      if (items.length && !(await send({ type, items }))) return;
      for (const id of items) ruled.add(id);
    }
  }

  /** @param {Tile} tile */
  function toggle({ ids }) {
    if (!ids.filter((id) => refused.delete(id)).length) refused.add(ids[0]);
    play("tap");
    draw();
  }

  function draw() {
    if (signal.aborted) return;
    const waiting = latest.items.filter(({ id }) => !ruled.has(id));
    const isNew =
      !ruling.pending && !waiting.some(({ id }) => page.some(({ ids }) => ids.includes(id)));
    if (isNew) page = tilesOf(waiting).slice(0, MOST_ON_A_PAGE);
    show(waiting);
    const foot = body.querySelector(".shell-desk-tiles")?.getBoundingClientRect().bottom ?? 0;
    const tiles = [...body.querySelectorAll(".shell-desk-tile")];
    const cut = tiles.findIndex((tile, at) => at && tile.getBoundingClientRect().bottom > foot);
    if (cut > 0) page = page.slice(0, cut);
    if (isNew) {
      clearTimeout(looking);
      looking = page.length && setTimeout(looked, lookMs(page));
    }
    if (isNew || cut > 0) show(waiting);
    if (!page.length) onClear(true);
  }

  function looked() {
    looking = 0;
    draw();
  }

  /** @param {Item[]} waiting */
  function show(waiting) {
    const ids = new Set(waiting.map(({ id }) => id));
    const standing = page.filter((tile) => tile.ids.some((id) => ids.has(id)));
    /** Equal answers share a tile, but count as they did in the call to the desk. @param {Tile[]} tiles */
    const countOf = (tiles) => tiles.flatMap((tile) => tile.ids).filter((id) => ids.has(id)).length;
    const count = countOf(page.filter((tile) => !isRefused(tile)));
    const more = ids.size - countOf(page);
    const groups = tileGroups(page, latest.people, (tile) => ({
      class: { "shell-withdrawn": !standing.includes(tile) },
      "aria-pressed": isRefused(tile),
      onclick: () => ruling.pending || toggle(tile),
    }));
    const allow = {
      onclick: () => looking || ruling.run(standing),
      "aria-disabled": !!(looking || ruling.pending),
      "data-meaning": page[0]?.ids[0],
      class: { "shell-looking": looking },
      style: { "--look": `${lookMs(page)}ms` },
    };
    const words = count
      ? t(count < ids.size ? "desk.allow_some" : "desk.allow", { count, total: ids.size })
      : t("desk.allow_none");
    const foot = page.length > 0 && [
      h("button.button.primary.large", allow, words),
      h("p.display", { class: { "shell-withdrawn": !more } }, t("desk.more", { count: more })),
    ];
    render(body, layout(foot && t("desk.hint"), groups, t("desk.clear"), foot));
  }

  addEventListener("resize", draw, { signal });
  return (items, people) => {
    latest = { items, people };
    draw();
  };
}

/**
 * Nothing is passed here, so it all scrolls. Resolves once it is closed and all is sent.
 * @type {(desk: Desk, send: Send, tiles: Tile[], people: Named[]) => Promise<unknown>}
 */
async function blanker({ body, close, closed }, send, tiles, people) {
  /** The timer that will blank a tile, or zero once it has. @type {Map<Tile, number>} */
  const marked = new Map();

  /** @param {Tile} tile */
  async function blank(tile) {
    if (!marked.get(tile)) return;
    marked.set(tile, 0);
    draw();
    if (!(await send({ type: "blank", items: tile.ids }))) marked.delete(tile);
    draw();
  }

  /** @param {Tile} tile */
  function toggle(tile) {
    clearTimeout(marked.get(tile));
    if (!marked.delete(tile)) marked.set(tile, setTimeout(blank, UNDO_MS, tile));
    play("tap");
    draw();
  }

  function draw() {
    const groups = tileGroups(tiles, people, (tile) => ({
      "aria-pressed": marked.has(tile),
      disabled: marked.get(tile) === 0,
      onclick: () => toggle(tile),
    }));
    const done = h("button.button.large", { onclick: close }, t("desk.done"));
    render(body, layout(tiles.length > 0 && t("desk.blank_hint"), groups, t("desk.nothing"), done));
  }

  draw();
  await closed;
  return Promise.all(tiles.map(blank));
}

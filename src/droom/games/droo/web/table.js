// Another game's own screen, for which Droo plays the part of the shell.

import {
  clock,
  h,
  icon,
  keep,
  loadGame,
  openDialog,
  ordinal,
  personName,
  render,
  t,
  tAbout,
} from "../../../web/kit.js";
import { banner, teamMark } from "./banners.js";
import { titleOf } from "./offers.js";
import { together } from "./people.js";

/** @import { Ending, Mood, Player, Scene, Screen } from "../../../web/screen.d.ts" */
/** @import { Contest, TableView } from "./droo-types.d.ts" */
/** @import { DrooScene, DrooStage } from "./panel.d.ts" */

const RETRY_MS = 3000;
const PLACES_SHOWN = 5;
/** @type {Omit<Player, "name">} */
const FILLER = {
  member: null,
  bot: "normal",
  connected: true,
  gone: false,
  people: [],
  noDevice: false,
  removed: false,
  alias: null,
};

/**
 * @param {DrooStage} stage
 * @param {TableView} first
 */
export function heldGame(stage, first) {
  const root = h(
    "div.droo-table-stage",
    { tabindex: -1 },
    h("p.droo-loading", null, t("room.dealing")),
  );
  const node = h("div.droo-table");
  /** @type {Screen<any, any> | null} */
  let screen = null;
  /** @type {DrooScene} */
  let scene;
  let open = true;

  /** @type {Map<string, readonly any[]>} */
  const lastSheets = new Map();

  /**
   * Someone may still be looking back at a game whose sheets are no longer sent.
   * @param {string} id
   */
  function sheet(id) {
    if (open) lastSheets.set(id, stage.sheet(id));
    return lastSheets.get(id) ?? [];
  }

  async function load() {
    const game = await loadGame(first.game).catch(() => null);
    if (!open) return;
    render(root, !game && h("p.droo-loading", null, t("refusal.offline")));
    if (!game) return setTimeout(load, RETRY_MS);
    screen = game.mount({
      root,
      mode: stage.mode,
      act: async (action) =>
        open && !scene.view.table?.standings && stage.act({ type: "move", action }),
      hostAct: async (action) =>
        open && stage.hostAct({ type: "at_table", table: first.number, action }),
      unsent: () => stage.unsent().flatMap((x) => (x.type === "move" ? [x.action] : [])),
      sheet,
    });
    update({ ...scene, events: [] });
  }

  /** @param {DrooScene} next */
  function update(next) {
    scene = next;
    const { table } = scene.view;
    if (!screen || !table) return;
    const inner = innerScene(scene, table);
    screen.update(inner);
    const ending = table.standings && (screen.ending?.(inner) ?? {});
    render(node, keep(root), ending && finish(scene, table, ending));
  }

  render(node, keep(root));
  load();
  return {
    node,
    update,
    /** @type {(scene: DrooScene) => Mood | null | undefined} */
    mood(now) {
      const { table } = now.view;
      return table?.standings ? "reveal" : table && screen?.mood?.(innerScene(now, table));
    },
    destroy() {
      open = false;
      screen?.destroy?.();
    },
  };
}

/**
 * @param {DrooScene} scene
 * @param {TableView} table
 * @returns {Player[]}
 */
function playersAt({ view, players }, table) {
  const sharing = Object.entries(table.sharing);
  let spares = 0;
  return table.seats.map((seat, index) => {
    if (seat >= 0) {
      const guests = sharing.flatMap(([guest, at]) => (at === seat ? players[Number(guest)] : []));
      return together(players[seat], guests);
    }
    const team = table.teams[index];
    if (team === null) return { ...FILLER, name: t("droo.spare_bot", { number: ++spares }) };
    const mark = teamMark(view.teams[team]);
    return { ...FILLER, name: t("droo.team_bot", { team: mark.name }), team: mark };
  });
}

/**
 * @param {DrooScene} scene
 * @param {TableView} table
 * @returns {Scene<any, any>}
 */
function innerScene(scene, table) {
  return {
    ...scene,
    view: table.view,
    events: scene.events.flatMap((told) =>
      told.type === "happened" && told.table === table.number ? [told.event] : [],
    ),
    seat: table.seat,
    players: playersAt(scene, table),
    canAct: table.can_act && scene.canAct,
    awaited: table.can_act && scene.awaited,
    countdown: table.standings ? null : scene.countdown,
    standings: table.standings,
  };
}

/**
 * The table's places, which slide in once the last move has been seen.
 * @param {DrooScene} scene
 * @param {TableView} table
 * @param {Ending} ending
 */
function finish(scene, table, { scores, body }) {
  const players = playersAt(scene, table);
  const rows = (table.standings ?? [])
    .map((place, seat) => ({ place, seat, team: table.teams[seat] }))
    .sort((a, b) => a.place - b.place)
    .filter(({ seat }, row) => row < PLACES_SHOWN || seat === table.seat)
    .map(({ place, seat, team }) =>
      h(
        "li",
        { class: { mine: seat === table.seat } },
        h("span.droo-place", null, ordinal(place)),
        team === null ? icon("bot") : banner(scene.view.teams[team].banner),
        personName(players[seat].name),
        h("span.soft", null, scores?.[seat]),
      ),
    );
  const title = titleOf(/** @type {Contest} */ (scene.view.contest).offer);
  const more = () => openDialog({ title, body: h("div.droo-look-back", null, body && keep(body)) });
  return h(
    "section.droo-finish.paper",
    null,
    h("h2", null, scene.view.standing?.shares ? t("droo.best_players") : verdict(table, players)),
    h("ol", null, rows),
    body && h("button.button.not-shared", { onclick: more }, t("droo.look_back")),
    clock(scene.countdown, { bar: true, digits: false }),
  );
}

/**
 * @param {TableView} table
 * @param {Player[]} players
 */
function verdict({ standings, seat }, players) {
  const winners = [...players.keys()].filter((at) => standings?.[at] === 1);
  if (winners.length !== 1) return t("droo.table_over.level");
  return tAbout({ seat, players }, winners[0], "droo.table_over");
}

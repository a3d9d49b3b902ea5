// Clans: disks and bars on the ring, for the majority in each region.

import { animate, announce, fly, h, play, playerStrip, say, t, tAbout } from "../../../web/kit.js";
import { board, describeRegion } from "./clans/board.js";
import { createHand } from "./clans/hand.js";
import { barIcon, clanDisk, colourClans } from "./clans/pieces.js";
import { cardName, signed } from "./common/art.js";
import { cardRow, deckRow } from "./common/face-up.js";
import { createTable, describeAbsence, ending } from "./common/table.js";
import { spokenAs, waitingFor } from "./common/wording.js";

export { howTo, lesson } from "./clans/how-to.js";

/** @import { Scene, Screen, Stage } from "../../../web/screen.d.ts" */
/** @import { Action, GameEvent, View } from "./clans-types.d.ts" */
/** @typedef {Scene<View, GameEvent>} ClansScene */

const COUNT_BEGINS_MS = 900;
const COUNT_A_REGION_MS = 800;
const TURNS_SHOWN = 3;

/**
 * @param {Stage<Action>} stage
 * @returns {Screen<View, GameEvent>}
 */
export function mount(stage) {
  const table = createTable(stage, "clans", draw);
  const hand = createHand(stage, draw);
  /** @type {ClansScene} */
  let scene;
  /** While the regions are counted one by one: how many have been. @type {number | null} */
  let counted = null;

  function draw() {
    const { view } = scene;
    colourClans(scene.players);
    const choice = hand.picked();
    const scores = counted === null ? view.scores : scoresSoFar(view, counted);
    const ring = board(view, {
      seat: scene.seat ?? 0,
      choice,
      gaps: hand.gaps(),
      held: view.turns.length ? view.hand : [],
      counting: counted ? view.regions[counted - 1].first : null,
      onPoint: hand.pointAt,
    });
    const regions = view.regions.map((region) => h("li", null, describeRegion(scene, region)));
    table.show(scene, {
      progress: progressOf(view),
      status: statusOf(scene, hand.hint()),
      deciding: view.turns.length > 0,
      tip: hand.tip(),
      board: [
        ring,
        h("ul.sr-only", { "aria-label": t("clans.regions") }, regions),
        comingTurns(scene),
      ],
      below: deckRow(view.face_up?.deck),
      seats: playerStrip(scene, (seat) => {
        const change = choice ? choice.scores[seat] - view.scores[seat] : 0;
        const look = { key: change, class: { "is-loss": change < 0 } };
        const gain = change !== 0 && h("span.stones-change", look, signed(change));
        return {
          score: scores[seat],
          awaited: view.turns[0] === seat,
          face: clanDisk(seat),
          detail: [barsLeft(view, seat), view.face_up && cardRow(view.face_up.hands[seat])],
          extras: h("span.stones-seat-token", null, gain),
        };
      }),
      controls: hand.tray,
    });
  }

  /** @type {(seat: number, from: Element, to: Element) => void} */
  const sendDisk = (seat, from, to) => fly(clanDisk(seat), from, to, { className: "stones" });

  function countRegions() {
    for (const [index, region] of scene.view.regions.entries()) {
      table.later(COUNT_BEGINS_MS + index * COUNT_A_REGION_MS, () => {
        counted = index + 1;
        table.report(() => describeRegion(scene, region, { brief: true }));
        play(region.leaders.length ? "pop" : "tap");
        const shield = table.find(`[data-first="${region.first}"]`);
        for (const seat of region.leaders) sendDisk(seat, shield, table.faceOf(seat));
      });
    }
  }

  /** @param {GameEvent} event */
  function follow(event) {
    if (event.type === "disk_placed") {
      table.report(() => describe(scene, event));
      const disk = table.find(`g[data-card="${event.card}"]`);
      sendDisk(event.seat, table.faceOf(event.seat), disk);
      animate(disk, { opacity: [0, 0] }, { duration: 360 });
      play("pop");
    } else if (event.type === "bar_placed") {
      table.report(() => describe(scene, event));
      const bar = table.find(`[data-before="${event.before}"] rect`);
      animate(bar, { translate: ["0 -70px", "0 0"], opacity: [0, 1] }, { duration: 400 });
      play("thud");
      say(describe(scene, event));
    } else if (event.type === "drew") {
      announce(describe(scene, event));
      const drawn = table.find(`button[data-card="${event.card}"] svg`);
      animate(drawn, { transform: ["translateY(60%) rotateY(90deg)", "none"] }, { duration: 400 });
    } else table.mention(scene, event);
  }

  return {
    update(next) {
      const isFirst = !scene;
      const isNewTurn = next.view.turns.length !== scene?.view.turns.length;
      scene = next;
      const { view, events } = scene;
      if (scene.standings) {
        table.cancelLater();
        counted = null;
      } else if (isNewTurn && !isFirst && !view.turns.length && stage.mode !== "history") {
        counted = 0;
        countRegions();
        say(t("clans.counting"));
      }
      hand.update(scene);
      table.recall(() => t("clans.opening"));
      draw();
      events.forEach(follow);
      if (isNewTurn && scene.awaited)
        announce(`${hand.hint()}. ${t("clans.your_score", { score: view.scores[view.turns[0]] })}`);
    },
    describe: (frame) => ({
      heading: progressOf(frame.view),
      text: frame.events.map((event) => describe(frame, event)).join(" ") || t("clans.opening"),
    }),
    mood: ({ view }) =>
      view.turns.length ? (view.round < view.rounds ? "think" : "tense") : "reveal",
    ending: (last) => ending(last, t("clans.tie_break")),
    destroy: table.cancelLater,
  };
}

/** @type {(scene: ClansScene, event: GameEvent) => string} */
function describe(scene, event) {
  if (event.type === "drew") return t("clans.drew", { card: cardName(event.card) });
  if (event.type === "bar_placed")
    return tAbout(scene, event.seat, "clans.bar", { left: event.before - 1, right: event.before });
  if (event.type !== "disk_placed") return describeAbsence(scene, event);
  const { regions } = scene.view;
  const region = regions.findLast(({ first }) => first <= Math.abs(event.card)) ?? regions[0];
  const move = tAbout(scene, event.seat, "clans.disk", { card: cardName(event.card) });
  return `${move} ${describeRegion(scene, region, { brief: true })}`;
}

/** @param {View} view */
function progressOf(view) {
  return t("clans.progress", { number: view.round, total: view.rounds });
}

/** @param {ClansScene} scene */
function comingTurns({ view, players }) {
  const next = view.turns.slice(1, 1 + TURNS_SHOWN);
  const names = next.map((seat) => players[seat].name).join(", ");
  const queue = spokenAs(names, h("span", null, next.map(clanDisk)));
  return next.length > 0 && h("div.stones-order", null, t("clans.next"), queue);
}

/** @type {(scene: ClansScene, hint: string) => string} */
function statusOf(scene, hint) {
  if (!scene.view.turns.length) return t("clans.counting");
  return scene.awaited ? hint : waitingFor(scene, scene.view.turns.slice(0, 1));
}

/** @type {(view: View, counted: number) => number[]} */
function scoresSoFar(view, counted) {
  const paid = view.regions.slice(0, counted);
  return view.scores.map((_, seat) =>
    paid.reduce((sum, { leaders, pays }) => sum + (leaders.includes(seat) ? pays : 0), 0),
  );
}

/** @type {(view: View, seat: number) => Node} */
function barsLeft(view, seat) {
  const count = view.bars_left[seat];
  const bars = Array.from({ length: count }, () => barIcon(seat));
  return spokenAs(t("clans.bars_left", { count }), h("span.stones-bars-left", null, bars));
}

// Clans: disks and bars on the ring, for the majority in each region.

import { announce, fly, h, play, t } from "../../../web/kit.js";
import { createBoard, describeRegion } from "./clans/board.js";
import { createHand } from "./clans/hand.js";
import { barIcon, clanDisk } from "./clans/pieces.js";
import { cardName, signed } from "./common/art.js";
import { cardRow, showDeck } from "./common/face-up.js";
import { FROM_ABOVE } from "./common/ring.js";
import { spokenAs } from "./common/seats.js";
import { createTable, ending } from "./common/table.js";
import { about, nameOf, waitingFor } from "./common/wording.js";

export { howTo } from "./clans/how-to.js";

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
  const table = createTable(stage, "clans", FROM_ABOVE);
  const board = createBoard(table.ring);
  const hand = createHand(stage, render);
  const regionList = h("ul.sr-only", { "aria-label": t("clans.regions") });
  const order = h("div.stones-order");
  const deck = h("div.stones-deck");
  table.board.append(regionList, order);
  table.below.append(deck);
  table.controls.append(hand.node);
  board.onPoint(hand.pointAt);
  /** @type {ClansScene} */
  let scene;
  /** While the regions are counted one by one: how many have been. @type {number | null} */
  let counted = null;

  function render() {
    const { view } = scene;
    const choice = hand.picked();
    const scores = counted === null ? view.scores : scoresSoFar(view, counted);
    table.show(scene, {
      progress: t("clans.progress", { number: view.round, total: view.rounds }),
      status: statusOf(scene, hand.hint()),
      deciding: view.turns.length > 0,
      tip: hand.tip(),
    });
    table.seats.update(scene, (seat) => {
      const change = choice ? choice.scores[seat] - view.scores[seat] : 0;
      return {
        score: scores[seat],
        awaited: view.turns[0] === seat,
        badge: clanDisk(seat),
        detail: [
          barsLeft(view, seat),
          ...(view.face_up ? [cardRow(view.face_up.hands[seat])] : []),
        ],
        token: change
          ? h("span.stones-change", { class: { "is-loss": change < 0 } }, signed(change))
          : undefined,
      };
    });
    board.draw(view, {
      seat: scene.seat ?? 0,
      choice,
      gaps: hand.gaps(),
      held: view.turns.length ? view.hand : [],
      counting: counted ? view.regions[counted - 1].first : null,
    });
  }

  function renderNotes() {
    const { view } = scene;
    regionList.replaceChildren(
      ...view.regions.map((region) => h("li", null, describeRegion(scene, region))),
    );
    const next = view.turns.slice(1, 1 + TURNS_SHOWN);
    const names = next.map((seat) => nameOf(scene, seat)).join(", ");
    const queue = spokenAs(names, h("span", null, next.map(clanDisk)));
    order.replaceChildren(...(next.length ? [t("clans.next"), queue] : []));
    showDeck(deck, view.face_up?.deck);
  }

  function countRegions() {
    for (const [index, region] of scene.view.regions.entries()) {
      table.later(COUNT_BEGINS_MS + index * COUNT_A_REGION_MS, () => {
        counted = index + 1;
        render();
        table.report(describeRegion(scene, region, { brief: true }));
        play(region.leaders.length ? "pop" : "tap");
        for (const seat of region.leaders) {
          fly(clanDisk(seat), board.payout(region), table.seats.picture(seat), {
            className: "stones",
          });
        }
      });
    }
  }

  /** @param {GameEvent} event */
  function follow(event) {
    if (event.type === "disk_placed") {
      const move = about(scene, event.seat, "clans.disk", { card: cardName(event.card) });
      const stone = Math.abs(event.card);
      const region =
        scene.view.regions.findLast(({ first }) => first <= stone) ?? scene.view.regions[0];
      table.report(`${move} ${describeRegion(scene, region, { brief: true })}`);
      board.land(event.card, table.seats.picture(event.seat));
      play("pop");
    } else if (event.type === "bar_placed") {
      table.report(
        about(scene, event.seat, "clans.bar", { left: event.before - 1, right: event.before }),
      );
      board.drop(event.before);
      play("thud");
    } else if (event.type === "drew") {
      announce(t("clans.drew", { card: cardName(event.card) }));
      hand.deal(event.card);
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
      }
      hand.update(scene);
      render();
      renderNotes();
      if (isFirst || stage.mode === "history") table.report(t("clans.opening"), { aloud: false });
      events.forEach(follow);
      if (isNewTurn && scene.awaited)
        announce(`${hand.hint()}. ${t("clans.your_score", { score: view.scores[view.turns[0]] })}`);
    },
    ending: (last) => ending(last, t("clans.tie_break")),
    destroy: table.destroy,
  };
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

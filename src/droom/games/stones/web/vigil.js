// Vigil: stay in the circle for more, or leave before a second omen of one colour.

import {
  animate,
  announce,
  fly,
  h,
  oneAtATime,
  openDialog,
  play,
  render,
  say,
  shake,
  t,
} from "../../../web/kit.js";
import { cardBack, colourOf } from "./common/art.js";
import { FROM_THE_SIDE, ring } from "./common/ring.js";
import { createTable, describeAbsence, ending } from "./common/table.js";
import { TRILITHONS } from "./limits.js";
import { choiceButtons } from "./vigil/choice.js";
import { crowd } from "./vigil/crowd.js";
import { omenList, stakes, token, trail, vigilCardArt } from "./vigil/gauges.js";
import { everyone, headcount, isCrowd, leaderboard } from "./vigil/leaderboard.js";
import { describe, endingOf, recap, statusOf } from "./vigil/wording.js";

export { howTo, lesson } from "./vigil/how-to.js";

/** @import { Scene, Screen, Stage } from "../../../web/screen.d.ts" */
/** @import { Action, GameEvent, View } from "./vigil-types.d.ts" */

/** Long enough to see the second omen before the loss is stamped over it. */
const OMEN_IN_VIEW_MS = 900;

/**
 * @param {Stage<Action>} stage
 * @returns {Screen<View, GameEvent>}
 */
export function mount(stage) {
  const table = createTable(stage, "vigil", draw);
  const move = oneAtATime(stage.act, draw);
  /** @type {Scene<View, GameEvent>} */
  let scene;
  /** @type {ReturnType<typeof openDialog> | undefined} */
  let banks;

  function showBanks() {
    banks = openDialog({ title: t("vigil.everyone"), body: everyone(scene) });
  }

  function draw() {
    const { view } = scene;
    const card = view.cards.at(-1);
    const onAltar = card ? vigilCardArt(card, view.gifts[view.cards.length - 1]) : cardBack();
    table.show(scene, {
      progress: progressOf(view),
      status: statusOf(scene),
      deciding: view.awaited?.length !== 0,
      class: { "is-doomed": endingOf(view) === "omen", "is-crowd": isCrowd(scene) },
      above: [
        omenList(view),
        isCrowd(scene) && headcount(scene, scene.viewer.screen ? null : showBanks),
      ],
      board: ring(FROM_THE_SIDE, {
        isLit: (stone) => view.omens.includes(colourOf(stone)),
        kindled: view.vigil - 1,
        over: [h("div.stones-on-altar", null, onAltar), crowd(scene)],
      }),
      below: [trail(view), stakes(view)],
      seats: leaderboard(scene),
      controls: (seat) => choiceButtons(scene, seat, move),
    });
    if (banks?.body.isConnected) render(banks.body, everyone(scene));
  }

  /** @type {(from: Element, to: Element) => void} */
  function sendGold(from, to) {
    const size = table.find(".stones-gauge b").getBoundingClientRect().height;
    const { x, y, width, height } = from.getBoundingClientRect();
    const start = new DOMRect(x + (width - size) / 2, y + (height - size) / 2, size, size);
    fly(token(), start, to, { className: "stones", duration: 400 });
  }

  /** @param {GameEvent} event */
  function follow(event) {
    const includesMe = (/** @type {number[]} */ seats) => seats.some((seat) => seat === scene.seat);
    const [altar, carried] = [".stones-on-altar", ".stones-gauge-carried b"].map(table.find);
    if (event.type === "card_turned") {
      animate(altar, { transform: ["rotateY(90deg) scale(1.3)", "none"] }, { duration: 320 });
      sendGold(altar, event.card < 0 ? table.find(".stones-gauge-altar b") : carried);
      play(event.card < 0 ? "thud" : "card");
    } else if (event.type === "choices_shown" && event.leavers.length) {
      const listed = event.leavers
        .map(table.faceOf)
        .filter((face) => face !== stage.root && face.offsetWidth);
      for (const picture of listed) sendGold(carried, picture);
      if (includesMe(event.leavers)) table.stamp(event.carried + event.share);
      play(includesMe(event.leavers) ? "good" : "whoosh");
    } else if (event.type === "vigil_ended" && event.caught.length) {
      shake(table.find(".stones-ring"));
      if (includesMe(event.caught) || scene.seat === null)
        table.later(OMEN_IN_VIEW_MS, () => table.stamp(-event.carried));
      play(includesMe(event.caught) ? "bad" : "alert");
    } else if (event.type === "vigil_began") play("deal");
    else if (event.type === "timed_out" || event.type === "quit") table.mention(scene, event);
  }

  return {
    update(next) {
      const wasAwaited = scene?.awaited && scene.view.cards.length === next.view.cards.length;
      scene = next;
      table.recall(() => recap(scene));
      draw();
      scene.events.forEach(follow);
      const news = () => next.events.flatMap((event) => describe(scene, event) ?? []).join(" ");
      if (news()) table.report(news);
      if (next.events.some(({ type }) => type === "vigil_ended")) say(statusOf(scene));
      else if (hasNewOmen(next)) say(t("vigil.status.choose"));
      const { carried, altar: onTheAltar, fatal_cards: fatal, deck_size: deck } = scene.view;
      if (scene.awaited && !wasAwaited)
        announce(t("vigil.ask", { carried, altar: onTheAltar, fatal, deck }));
    },
    describe(frame) {
      const said = frame.events.map((event) =>
        event.type === "timed_out" || event.type === "quit"
          ? describeAbsence(frame, event)
          : describe(frame, event),
      );
      return { heading: progressOf(frame.view), text: said.join(" ").trim() || statusOf(frame) };
    },
    mood: () => "tense",
    ending: (last) => ending(last, t("vigil.tie_break")),
    destroy() {
      table.cancelLater();
      banks?.close();
    },
  };
}

/** @param {View} view */
function progressOf(view) {
  return t("vigil.progress", { number: view.vigil, total: TRILITHONS });
}

/**
 * Only then does the voice ask, or it would ask every few seconds.
 * @param {Scene<View, GameEvent>} scene
 */
function hasNewOmen({ events }) {
  return events.some((event) => event.type === "card_turned" && event.card < 0);
}

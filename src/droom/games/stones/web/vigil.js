// Vigil: stay in the circle for more, or leave before a second omen of one colour.

import { animate, announce, fly, h, play, shake, t } from "../../../web/kit.js";
import { cardBack, colourOf } from "./common/art.js";
import { FROM_THE_SIDE } from "./common/ring.js";
import { createTable, ending } from "./common/table.js";
import { createChoice } from "./vigil/choice.js";
import { createCrowd } from "./vigil/crowd.js";
import { createOmens, createStakes, createTrail, token, vigilCardArt } from "./vigil/gauges.js";
import { createLeaderboard } from "./vigil/leaderboard.js";
import { describe, endingOf, recap, statusOf } from "./vigil/wording.js";

export { howTo } from "./vigil/how-to.js";

/** @import { Scene, Screen, Stage } from "../../../web/screen.d.ts" */
/** @import { Action, GameEvent, View } from "./vigil-types.d.ts" */

/** Long enough to see the second omen before the loss is stamped over it. */
const OMEN_IN_VIEW_MS = 900;

/**
 * @param {Stage<Action>} stage
 * @returns {Screen<View, GameEvent>}
 */
export function mount(stage) {
  const table = createTable(stage, "vigil", FROM_THE_SIDE);
  const [omens, trail, stakes, crowd] = [
    createOmens(),
    createTrail(),
    createStakes(),
    createCrowd(),
  ];
  const leaderboard = createLeaderboard(table.seats, stage.mode);
  const choice = createChoice(stage);
  const altar = h("div.stones-on-altar");
  table.above.append(omens.node);
  table.ring.node.append(altar, crowd.node);
  table.below.append(trail.node, stakes.node);
  table.above.append(leaderboard.headcount);
  table.controls.append(choice.node);
  /** @type {Scene<View, GameEvent>} */
  let scene;
  /** @type {number | undefined} */
  let onAltar = 0;

  function render() {
    const { view } = scene;
    const { trilithons } = table.ring;
    table.show(scene, {
      progress: t("vigil.progress", { number: view.vigil, total: trilithons.length }),
      status: statusOf(scene),
      deciding: view.awaited?.length !== 0,
    });
    table.node.classList.toggle("is-doomed", endingOf(view) === "omen");
    table.ring.light((stone) => view.omens.includes(colourOf(stone)));
    table.ring.kindle(view.vigil - 1);
    for (const part of [omens, trail, stakes, crowd, leaderboard, choice]) part.update(scene);
    const card = view.cards.at(-1);
    if (card === onAltar) return;
    onAltar = card;
    altar.replaceChildren(
      card ? vigilCardArt(card, view.gifts[view.cards.length - 1]) : cardBack(),
    );
  }

  /** @type {(from: Element, to: Element) => void} */
  function sendGold(from, to) {
    const size = stakes.carried.getBoundingClientRect().height;
    const { x, y, width, height } = from.getBoundingClientRect();
    const start = new DOMRect(x + (width - size) / 2, y + (height - size) / 2, size, size);
    fly(token(), start, to, { className: "stones", duration: 400 });
  }

  /** @param {GameEvent} event */
  function follow(event) {
    const includesMe = (/** @type {number[]} */ seats) => seats.some((seat) => seat === scene.seat);
    if (event.type === "card_turned") {
      animate(altar, { transform: ["rotateY(90deg) scale(1.3)", "none"] }, { duration: 320 });
      sendGold(altar, event.card < 0 ? stakes.altar : stakes.carried);
      play(event.card < 0 ? "thud" : "card");
    } else if (event.type === "choices_shown" && event.leavers.length) {
      const listed = event.leavers.map(table.seats.picture).filter((node) => node.offsetWidth);
      for (const picture of listed) sendGold(stakes.carried, picture);
      if (includesMe(event.leavers)) table.stamp(event.carried + event.share);
      play(includesMe(event.leavers) ? "good" : "whoosh");
    } else if (event.type === "vigil_ended" && event.caught.length) {
      shake(table.ring.node);
      if (includesMe(event.caught) || scene.seat === null)
        table.later(OMEN_IN_VIEW_MS, () => table.stamp(-event.carried));
      play(includesMe(event.caught) ? "bad" : "alert");
    } else if (event.type === "vigil_began") play("deal");
    else if (event.type === "timed_out" || event.type === "quit") table.mention(scene, event);
  }

  return {
    update(next) {
      const recalling = !scene || stage.mode === "history";
      const wasAwaited = scene?.awaited && scene.view.cards.length === next.view.cards.length;
      scene = next;
      render();
      scene.events.forEach(follow);
      const news = scene.events.flatMap((event) => describe(scene, event) ?? []).join(" ");
      if (news) table.report(news);
      else if (recalling) table.report(recap(scene), { aloud: false });
      const { carried, altar: onTheAltar, fatal_cards: fatal, deck_size: deck } = scene.view;
      if (scene.awaited && !wasAwaited)
        announce(t("vigil.ask", { carried, altar: onTheAltar, fatal, deck }));
    },
    ending: (last) => ending(last, t("vigil.tie_break")),
    destroy() {
      table.destroy();
      leaderboard.destroy();
    },
  };
}

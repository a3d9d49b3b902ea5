// Offerings: sealed bids for ten cards.

import {
  animate,
  announce,
  fly,
  formatList,
  h,
  icon,
  play,
  reducedMotion,
  t,
} from "../../../web/kit.js";
import { signed } from "./common/art.js";
import { FROM_THE_SIDE } from "./common/ring.js";
import { spokenAs, thinking } from "./common/seats.js";
import { createTable, ending } from "./common/table.js";
import { about, waitingFor } from "./common/wording.js";
import { createBidPad } from "./offerings/bid-pad.js";
import { bidsLeft, bidToken, createQueue, offeringArt, revealedBids } from "./offerings/pieces.js";

export { howTo } from "./offerings/how-to.js";

/** @import { Scene, Screen, Stage } from "../../../web/screen.d.ts" */
/** @import { Action, GameEvent, Outcome, View } from "./offerings-types.d.ts" */
/** @typedef {Scene<View, GameEvent>} OfferingsScene */

/** Long enough to read the bids before the card goes to its taker. */
const SUSPENSE_MS = 1100;

/**
 * @param {Stage<Action>} stage
 * @returns {Screen<View, GameEvent>}
 */
export function mount(stage) {
  const table = createTable(stage, "offerings", FROM_THE_SIDE);
  const queue = createQueue();
  const pad = createBidPad(stage);
  const altar = h("div.stones-on-altar");
  const showdown = h("div.stones-showdown", { "aria-hidden": true });
  table.above.append(queue.node);
  table.ring.node.append(altar, showdown);
  table.controls.append(pad.node);
  /** @type {OfferingsScene} */
  let scene;
  let inSuspense = false;
  let onAltar = "";

  function render() {
    const { view } = scene;
    const index = view.bidding ? view.takers.length : Math.max(0, view.takers.length - 1);
    const card = view.cards[index];
    table.show(scene, {
      progress: t("offerings.progress", { number: index + 1, total: view.cards.length }),
      status: inSuspense ? t("offerings.revealed") : statusOf(scene, card),
      deciding: view.bidding,
      tip: tipFor(scene, inSuspense),
    });
    table.ring.light((stone) => stone === Math.abs(card));
    table.ring.kindle(Math.floor((index * table.ring.trilithons.length) / view.cards.length));
    table.seats.update(scene, (seat) => ({
      score: view.scores[seat] - (inSuspense && view.last?.taker === seat ? card : 0),
      awaited: view.awaited.includes(seat),
      detail: [bidsLeft(view.bids_left[seat], view.cards.length)],
      token: inSuspense ? sealedToken() : tokenOf(view, seat),
    }));
    queue.update(scene, index, inSuspense);
    pad.update(scene);
    if (onAltar === `${index} ${view.bidding}`) return;
    onAltar = `${index} ${view.bidding}`;
    altar.replaceChildren(offeringArt(card));
    showdown.style.setProperty("--bidders", String(view.scores.length));
    showdown.replaceChildren(
      ...(view.bidding || !view.last ? [] : revealedBids(view.last, scene.players)),
    );
  }

  /** @param {Outcome} outcome */
  function award({ card, taker }) {
    inSuspense = false;
    render();
    if (taker === null) return play("thud");
    fly(offeringArt(card), altar, table.seats.picture(taker), {
      className: "stones",
      duration: 400,
    });
    if (taker === scene.seat) table.stamp(card);
    play(taker !== scene.seat ? "whoosh" : card > 0 ? "good" : "bad");
  }

  /** @param {GameEvent} event */
  function follow(event) {
    if (event.type === "offered") {
      announce(
        t(event.card < 0 ? "offerings.offered.night" : "offerings.offered.day", {
          value: signed(event.card),
        }),
      );
      fly(altar, queue.slot(scene.view.takers.length));
      play("card");
    } else if (event.type === "sealed") {
      if (event.seat === scene.seat) announce(t("offerings.sealed.you"));
      animate(table.seats.token(event.seat), { scale: [1.6, 1] });
      play("tap");
    } else if (event.type === "revealed") {
      table.report(describe(scene, event.outcome));
      play("deal");
      table.later(reducedMotion() ? 0 : SUSPENSE_MS, () => award(event.outcome));
    } else table.mention(scene, event);
  }

  return {
    update(next) {
      const recalling = !scene || stage.mode === "history";
      scene = next;
      const { view, events } = scene;
      if (view.bidding || scene.standings || recalling) {
        table.cancelLater();
        inSuspense = false;
      }
      inSuspense ||= !view.bidding && events.some(({ type }) => type === "revealed");
      render();
      if (recalling)
        table.report(view.last ? describe(scene, view.last) : t("offerings.opening"), {
          aloud: false,
        });
      events.forEach(follow);
    },
    ending: (last) => ending(last),
    destroy: table.destroy,
  };
}

/** @type {(scene: OfferingsScene, card: number) => string} */
function statusOf(scene, card) {
  if (!scene.view.bidding) {
    const taker = scene.view.last?.taker ?? null;
    if (taker === null) return t("offerings.revealed");
    return about(scene, taker, "offerings.took", { value: signed(card) });
  }
  if (!scene.awaited) return waitingFor(scene, scene.view.awaited);
  return t(card < 0 ? "offerings.bid.night" : "offerings.bid.day", { value: signed(card) });
}

/**
 * The news must neither give the taker away, nor seem to be about the next card.
 * @type {(scene: OfferingsScene, inSuspense: boolean) => string | undefined}
 */
function tipFor(scene, inSuspense) {
  const { bidding, last } = scene.view;
  if (inSuspense) return t("offerings.suspense");
  if (!bidding || !last) return undefined;
  const value = signed(last.card);
  if (last.taker === null) return t("offerings.before.nobody", { value });
  return about(scene, last.taker, "offerings.before", { value, bid: last.bids[last.taker] });
}

function sealedToken() {
  return spokenAs(t("offerings.sealed"), h("span.stones-bid.is-sealed", null, icon("lock")));
}

/** @type {(view: View, seat: number) => Node | undefined} */
function tokenOf(view, seat) {
  if (view.awaited.includes(seat)) return thinking();
  const bid = view.bidding ? view.sealed[seat] : view.last?.bids[seat];
  if (bid === undefined) return undefined;
  if (bid === null) return sealedToken();
  return spokenAs(
    t("offerings.bid", { bid }),
    bidToken(bid, view.bidding ? null : view.last, seat),
  );
}

/** @type {(scene: OfferingsScene, outcome: Outcome) => string} */
function describe(scene, { card, bids, cancelled, taker }) {
  const value = signed(card);
  if (taker === null) return t("offerings.nobody", { value });
  const key = card < 0 ? "offerings.takes.night" : "offerings.takes.day";
  const taking = about(scene, taker, key, { value, bid: bids[taker] });
  if (!cancelled.length) return taking;
  const equal = [...new Set(cancelled.map((seat) => bids[seat]))].sort((a, b) => a - b);
  return `${t("offerings.cancelled", { bids: formatList(equal.map(String)) })} ${taking}`;
}

// Offerings: sealed bids for ten cards.

import {
  animate,
  announce,
  fly,
  formatList,
  h,
  icon,
  play,
  playerStrip,
  proclaim,
  reducedMotion,
  say,
  t,
  tAbout,
} from "../../../web/kit.js";
import { signed, thinking } from "./common/art.js";
import { FROM_THE_SIDE, ring } from "./common/ring.js";
import { createTable, describeAbsence, ending } from "./common/table.js";
import { spokenAs, waitingFor } from "./common/wording.js";
import { TRILITHONS } from "./limits.js";
import { createBidPad } from "./offerings/bid-pad.js";
import { bidsLeft, bidToken, offeringArt, queue, revealedBids } from "./offerings/pieces.js";

export { howTo, lesson } from "./offerings/how-to.js";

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
  const table = createTable(stage, "offerings", draw);
  const bidPad = createBidPad(stage, draw);
  /** @type {OfferingsScene} */
  let scene;
  let inSuspense = false;

  function draw() {
    const { view } = scene;
    const index = cardOnShow(view);
    const card = view.cards[index];
    const bids = !view.bidding && view.last && revealedBids(view.last, scene.players);
    const showdown = {
      key: index,
      "aria-hidden": true,
      style: { "--bidders": view.scores.length },
    };
    table.show(scene, {
      progress: progressOf(view),
      status: inSuspense ? t("offerings.revealed") : statusOf(scene, card),
      deciding: view.bidding,
      tip: tipFor(scene, inSuspense),
      above: queue(scene, index, inSuspense),
      board: ring(FROM_THE_SIDE, {
        isLit: (stone) => stone === Math.abs(card),
        kindled: Math.floor((index * TRILITHONS) / view.cards.length),
        over: [
          h("div.stones-on-altar", null, offeringArt(card)),
          h("div.stones-showdown", showdown, bids),
        ],
      }),
      seats: playerStrip(scene, (seat) => ({
        score: view.scores[seat] - (inSuspense && view.last?.taker === seat ? card : 0),
        awaited: view.awaited.includes(seat),
        detail: bidsLeft(view.bids_left[seat], view.cards.length),
        extras: h("span.stones-seat-token", null, inSuspense ? sealedToken() : tokenOf(view, seat)),
      })),
      controls: (seat) => bidPad(scene, seat),
    });
  }

  /** @param {Outcome} outcome */
  function award({ card, taker }) {
    inSuspense = false;
    draw();
    if (taker === null) return play("thud");
    say(statusOf(scene, card));
    const flight = { className: "stones", duration: 400 };
    fly(offeringArt(card), table.find(".stones-on-altar"), table.faceOf(taker), flight);
    if (taker === scene.seat) table.stamp(card);
    play(taker !== scene.seat ? "whoosh" : card > 0 ? "good" : "bad");
  }

  /** @param {GameEvent} event */
  function follow(event) {
    if (event.type === "offered") {
      proclaim(describe(scene, event));
      fly(table.find(".stones-on-altar"), table.find(".stones-queue [aria-current=true]"));
      play("card");
    } else if (event.type === "sealed") {
      if (event.seat === scene.seat) announce(t("offerings.sealed.you"));
      animate(table.find(`[data-seat="${event.seat}"] .stones-seat-token`), { scale: [1.6, 1] });
      play("tap");
    } else if (event.type === "revealed") {
      table.report(() => describe(scene, event));
      play("deal");
      table.later(reducedMotion() ? 0 : SUSPENSE_MS, () => award(event.outcome));
    } else table.mention(scene, event);
  }

  return {
    update(next) {
      scene = next;
      const { view, events } = scene;
      if (view.bidding || scene.standings || stage.mode === "history") {
        table.cancelLater();
        inSuspense = false;
      }
      inSuspense ||= !view.bidding && events.some(({ type }) => type === "revealed");
      table.recall(() => (view.last ? describeOutcome(scene, view.last) : t("offerings.opening")));
      draw();
      events.forEach(follow);
    },
    describe: (frame) => ({
      heading: progressOf(frame.view),
      text: frame.events.map((event) => describe(frame, event)).join(" "),
    }),
    mood: () => "think",
    ending: (last) => ending(last),
    destroy: table.cancelLater,
  };
}

/** @param {View} view */
function cardOnShow({ bidding, takers }) {
  return bidding ? takers.length : Math.max(0, takers.length - 1);
}

/** @param {View} view */
function progressOf(view) {
  return t("offerings.progress", { number: cardOnShow(view) + 1, total: view.cards.length });
}

/** @type {(scene: OfferingsScene, card: number) => string} */
function statusOf(scene, card) {
  if (!scene.view.bidding) {
    const taker = scene.view.last?.taker ?? null;
    if (taker === null) return t("offerings.revealed");
    return tAbout(scene, taker, "offerings.took", { value: signed(card) });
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
  return tAbout(scene, last.taker, "offerings.before", { value, bid: last.bids[last.taker] });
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

/** @type {(scene: OfferingsScene, event: GameEvent) => string} */
function describe(scene, event) {
  if (event.type === "revealed") return describeOutcome(scene, event.outcome);
  if (event.type === "sealed") return tAbout(scene, event.seat, "offerings.has_bid");
  if (event.type !== "offered") return describeAbsence(scene, event);
  return t(`offerings.offered.${event.card < 0 ? "night" : "day"}`, { value: signed(event.card) });
}

/** @type {(scene: OfferingsScene, outcome: Outcome) => string} */
function describeOutcome(scene, { card, bids, cancelled, taker }) {
  const value = signed(card);
  if (taker === null) return t("offerings.nobody", { value });
  const key = card < 0 ? "offerings.takes.night" : "offerings.takes.day";
  const taking = tAbout(scene, taker, key, { value, bid: bids[taker] });
  if (!cancelled.length) return taking;
  const equal = [...new Set(cancelled.map((seat) => bids[seat]))].sort((a, b) => a - b);
  return `${t("offerings.cancelled", { bids: formatList(equal.map(String)) })} ${taking}`;
}

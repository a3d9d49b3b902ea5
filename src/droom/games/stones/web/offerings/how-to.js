import { h, icon } from "../../../../web/kit.js";
import { howToPages, row } from "../common/how-to.js";
import { bidToken, offeringArt, revealedBids } from "./pieces.js";

const BIDDERS = [1, 2, 3, 4].map((member) => ({ member, bot: null, name: "" }));

/** @param {import("../offerings-types.d.ts").Outcome} outcome */
function example(outcome) {
  return [
    row(offeringArt(outcome.card), h("div.stones-showdown", null, revealedBids(outcome, BIDDERS))),
  ];
}

const cards = () => [row(...[24, -9, 17, 5].map(offeringArt))];
const day = () => example({ card: 24, bids: [3, 10, 7, 10], cancelled: [1, 3], taker: 2 });
const night = () => example({ card: -9, bids: [1, 4, 1, 6], cancelled: [0, 2], taker: 1 });

function bids() {
  const sealed = h("span.stones-bid.is-sealed", null, icon("lock"));
  return [
    row(...[1, 2, 3, 4, 5].map((bid) => bidToken(bid))),
    row(bidToken(6), sealed, ...[8, 9, 10].map((bid) => bidToken(bid))),
  ];
}

export const howTo = () =>
  howToPages("offerings", { cards: cards(), bids: bids(), day: day(), night: night() });

export const lesson = () =>
  howToPages("offerings", { aim: cards(), move: bids(), score: [...day(), ...night()] }, "lesson");

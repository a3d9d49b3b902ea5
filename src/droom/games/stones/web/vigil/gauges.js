// What a choice depends on: the omens seen, the cards so far, and what is at stake.

import {
  countUp,
  h,
  icon,
  language,
  pop,
  setAttributes,
  svg,
  syncList,
  t,
} from "../../../../web/kit.js";
import { COLOURS, cardArt, colourBadge, signed } from "../common/art.js";
import { showDeck } from "../common/face-up.js";
import { spokenAs } from "../common/seats.js";
import { endingOf } from "./wording.js";

/** @import { Scene } from "../../../../web/screen.d.ts" */
/** @import { View } from "../vigil-types.d.ts" */

const NO_NEXT_CARD = -1;

/** @type {(card: number, gift: number) => SVGElement} */
export function vigilCardArt(card, gift) {
  const art = cardArt(card, { label: signed(gift), omen: card < 0, corner: true });
  if (card > 0) art.append(svg("svg", { x: 21, y: 61.5, width: 18, height: 18 }, token()));
  return art;
}

/** A piece of the gold that is carried, laid on the altar and banked. */
export function token() {
  return svg(
    "svg.stones-token",
    { viewBox: "-12 -12 24 24", "aria-hidden": true },
    svg("circle", { r: 10.5 }),
    svg("path", { d: "M0-6.5Q1-1 6.5 0 1 1 0 6.5-1 1-6.5 0-1-1 0-6.5z" }),
  );
}

/** The six colours, lit as their omens appear. */
export function createOmens() {
  const badges = COLOURS.map((colour) => h("span.stones-omen", null, colourBadge(colour)));
  const list = h("span.stones-omen-list", null, badges);
  const node = h(
    "div.stones-omens",
    null,
    h("span", { "aria-hidden": true }, t("vigil.omens")),
    list,
  );

  /** @param {Scene<View, unknown>} scene */
  function update({ view: { omens } }) {
    for (const [index, badge] of badges.entries()) {
      setAttributes(badge, { "data-seen": omens.filter((omen) => omen === COLOURS[index]).length });
    }
    const seen = omens.map((colour) => t(`vigil.omen.${colour}`)).join(", ");
    spokenAs(seen ? t("vigil.omens.seen", { omens: seen }) : t("vigil.omens.none"), list);
  }

  return { node, update };
}

/** This vigil's cards in the order they came and, in a history, those that would have come next. */
export function createTrail() {
  const turned = h("span.stones-card-row");
  const deck = h("div.stones-deck");
  const node = h("div.stones-trail", null, turned, deck);

  /** @param {Scene<View, unknown>} scene */
  function update({ view: { cards, gifts, face_up: faceUp } }) {
    syncList(turned, cards, {
      key: (card) => card,
      create: (card, index) => h("span", null, vigilCardArt(card, gifts[index])),
    });
    spokenAs(t("vigil.turned", { count: cards.length }), turned);
    showDeck(deck, faceUp?.deck);
  }

  return { node, update };
}

/**
 * @param {string} label
 * @param {Node} picture
 * @param {(value: number) => string} [format]
 */
export function createGauge(label, picture, format = String) {
  const figure = h("b", null, format(0));
  const node = h(
    "p.stones-gauge",
    null,
    h("span", null, label),
    h("span.stones-gauge-value", null, picture, figure),
  );
  let shown = 0;

  /** @param {number} value */
  function set(value) {
    if (value === shown) return node;
    countUp(figure, shown, value, format);
    if (value > shown) pop(figure);
    shown = value;
    return node;
  }

  return { node, figure, set };
}

export function createStakes() {
  const percent = new Intl.NumberFormat(language(), { style: "percent" });
  const carried = createGauge(t("vigil.carried"), token());
  const altar = createGauge(t("vigil.altar"), token());
  const risk = createGauge(t("vigil.risk"), icon("warning"), (value) =>
    value === NO_NEXT_CARD ? "–" : percent.format(Math.abs(value) / 100),
  );
  risk.node.classList.add("stones-risk");

  return {
    node: h("div.stones-stakes", null, carried.node, altar.node, risk.node),
    carried: carried.figure,
    altar: altar.figure,
    /** @param {Scene<View, unknown>} scene */
    update({ view }) {
      carried.set(view.carried).classList.toggle("is-lost", endingOf(view) === "omen");
      altar.set(view.altar);
      const chance = view.fatal_cards / view.deck_size;
      const isOver = Boolean(endingOf(view));
      risk.set(isOver ? NO_NEXT_CARD : Math.round(100 * chance));
      setAttributes(risk.node, { style: { "--risk": isOver ? 0 : chance } });
    },
  };
}

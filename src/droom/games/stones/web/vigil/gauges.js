// What a choice depends on: the omens seen, the cards so far, and what is at stake.

import { counter, h, icon, language, svg, t } from "../../../../web/kit.js";
import { COLOURS, cardArt, colourBadge, signed } from "../common/art.js";
import { deckRow } from "../common/face-up.js";
import { spokenAs } from "../common/wording.js";
import { endingOf } from "./wording.js";

/** @import { Attributes, Child } from "../../../../web/kit.js" */
/** @import { View } from "../vigil-types.d.ts" */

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

/** The six colours, lit as their omens appear. @param {View} view */
export function omenList({ omens }) {
  const badges = COLOURS.map((colour) => {
    const seen = omens.filter((omen) => omen === colour).length;
    return h("span.stones-omen", { "data-seen": seen }, colourBadge(colour));
  });
  const seen = omens.map((colour) => t(`vigil.omen.${colour}`)).join(", ");
  const words = seen ? t("vigil.omens.seen", { omens: seen }) : t("vigil.omens.none");
  const label = h("span", { "aria-hidden": true }, t("vigil.omens"));
  return h(
    "div.stones-omens",
    null,
    label,
    spokenAs(words, h("span.stones-omen-list", null, badges)),
  );
}

/**
 * This vigil's cards in the order they came and, in a history, those that would have come next.
 * @param {View} view
 */
export function trail({ cards, gifts, face_up: faceUp }) {
  const faces = cards.map((card, at) => h("span", { key: card }, vigilCardArt(card, gifts[at])));
  const words = t("vigil.turned", { count: cards.length });
  const turned = spokenAs(words, h("span.stones-card-row", null, faces));
  return h("div.stones-trail", null, turned, deckRow(faceUp?.deck));
}

/** @type {(name: "carried" | "altar" | "risk", figure: Child, attributes?: Attributes) => Node} */
export function gauge(name, figure, attributes) {
  const picture = name === "risk" ? icon("warning") : token();
  const value = h("span.stones-gauge-value", null, picture, h("b", null, figure));
  return h(
    `p.stones-gauge.stones-gauge-${name}`,
    attributes,
    h("span", null, t(`vigil.${name}`)),
    value,
  );
}

/** @param {View} view */
export function stakes(view) {
  const percent = new Intl.NumberFormat(language(), { style: "percent" });
  const chance = view.fatal_cards / view.deck_size;
  const risk = counter(Math.round(100 * chance), (value) => percent.format(value / 100));
  return h(
    "div.stones-stakes",
    null,
    gauge("carried", counter(view.carried), { class: { "is-lost": endingOf(view) === "omen" } }),
    gauge("altar", counter(view.altar)),
    gauge("risk", endingOf(view) ? "–" : risk, { style: { "--risk": chance } }),
  );
}

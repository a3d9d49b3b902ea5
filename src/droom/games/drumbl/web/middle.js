// The middle of the table: deck, pile, direction, colour in force, and any bill or demand.

import { h, pop, setAttributes, svg, t } from "../../../web/kit.js";
import { cardPicture, swatch } from "./art/card.js";
import { line, picture, solid } from "./art/pen.js";
import { cardName, colourName, wantedIn, wantedName } from "./names.js";

/** @import { View } from "./drumbl-types.d.ts" */
/** @import { Scene } from "./scene.d.ts" */

/** @typedef {ReturnType<typeof createMiddle>} Middle */

const TRACK = "M150 10h45a90 90 0 0 1 0 180h-90a90 90 0 0 1 0-180z";
const ARROWS = 10;
const PILE_DEPTH = 5;
const BURST_POINTS = 12;

/** @param {(deck: HTMLElement) => void} onTapDeck */
export function createMiddle(onTapDeck) {
  const arrows = Array.from({ length: ARROWS }, (_, index) => {
    const style = { "offset-path": `path("${TRACK}")`, "--start": `${(100 * index) / ARROWS}%` };
    return svg(
      "g.drumbl-arrow",
      { style },
      svg("path", { d: "M-7 -4.5l5 4.5-5 4.5M2 -4.5l5 4.5-5 4.5" }),
    );
  });
  const track = picture("drumbl-track", "0 0 300 200", line(TRACK, 19, "var(--track)"), arrows);
  const deckLabel = h("span.drumbl-tag.display");
  const deckSize = h("span.sr-only");
  const deckTop = cardPicture("back");
  const deckParts = [cardPicture("back"), cardPicture("back"), deckTop, deckLabel, deckSize];
  const deckButton = h("button.drumbl-deck", { onclick: () => onTapDeck(deckButton) });
  const plainDeck = h("div.drumbl-deck");
  const cards = h("div.drumbl-pile-cards");
  const colour = h("span.drumbl-tag.drumbl-in-force.display");
  const pile = h("div.drumbl-pile", { role: "img" }, cards, colour);
  const threat = h("div.drumbl-threat.display");
  const mat = h("div.drumbl-mat", null, track, plainDeck, deckButton, pile, threat);
  const node = h("div.drumbl-middle", null, mat);
  /** @type {View | undefined} */
  let before;
  let travelled = 0;
  let laid = 0;

  /** @param {Element} card */
  function lay(card) {
    // A cheap scatter that never repeats soon.
    const tilt = ((++laid * 37) % 25) - 12;
    cards.append(h("div.drumbl-laid", { style: { "--tilt": `${tilt}deg` } }, card));
    while (cards.children.length > PILE_DEPTH) cards.firstElementChild?.remove();
  }

  /** @param {Scene} scene */
  function updateDeck({ view, seat }) {
    const deck = seat === null ? plainDeck : deckButton;
    plainDeck.hidden = seat !== null;
    deckButton.hidden = seat === null;
    if (deckTop.parentNode !== deck) deck.append(...deckParts);
    const invitation = invitationIn(view);
    deckLabel.textContent = invitation ?? String(view.deck);
    setAttributes(deckLabel, { "aria-hidden": !invitation });
    deckSize.textContent = t("drumbl.deck", { count: view.deck });
    setAttributes(deck, {
      class: {
        playable: invitation,
        beckons: invitation && !view.playable.length,
        empty: !view.deck,
      },

      "aria-disabled": seat === null ? null : !invitation,
    });
  }

  /** @param {Scene} scene */
  function update(scene) {
    const { view, events } = scene;
    updateDeck(scene);
    const isPlayed = events.some((event) => event.type === "played");
    if (view.round !== before?.round) cards.replaceChildren();
    if (!isPlayed && (view.top !== before?.top || !cards.firstChild)) lay(cardPicture(view.top));

    mat.dataset.suit = view.colour;
    if (view.colour !== before?.colour) {
      colour.replaceChildren(swatch(view.colour, "30 30 36 36"), colourName(view.colour));
      if (before) pop(colour);
    }
    if (view.turn !== before?.turn) travelled += view.direction;
    setAttributes(track, {
      style: { "--travelled": `${travelled * 5}%`, "--direction": view.direction },
    });
    const direction = t(
      view.direction > 0 ? "drumbl.direction.clockwise" : "drumbl.direction.anticlockwise",
    );
    pile.setAttribute("aria-label", `${pileSentence(view)} ${direction}`);

    if (!before || view.bill !== before.bill || wantedIn(view) !== wantedIn(before)) {
      threat.replaceChildren(threatIn(view) ?? "");
    }
    before = view;
  }

  return { node, update, lay, track, deck: deckTop, pile: cards };
}

/** @param {View} view */
export function pileSentence(view) {
  return t("drumbl.pile", { card: cardName(view.top), colour: colourName(view.colour) });
}

/** What a tap on the deck would do, if anything. @param {View} view */
function invitationIn(view) {
  if (view.can_keep) return t("drumbl.deck.keep");
  if (!view.can_draw) return null;
  return view.bill ? t("drumbl.deck.pay", { count: view.bill }) : t("drumbl.deck.draw");
}

/** @param {View} view */
function threatIn(view) {
  const wanted = wantedIn(view);
  if (wanted !== null) return demandBubble(wanted);
  return view.bill ? billBurst(view.bill) : null;
}

/** @param {number} total */
export function billBurst(total) {
  const corners = Array.from({ length: 2 * BURST_POINTS }, (_, index) => {
    const angle = (Math.PI * index) / BURST_POINTS;
    const radius = index % 2 ? 37 : 48;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(radius * Math.cos(angle)).toFixed(1)}`;
  });
  const burst = picture(
    "drumbl-burst",
    "-50 -50 100 100",
    solid(`M${corners.join("L")}z`, "var(--red)", 4),
  );
  const spoken = { role: "img", "aria-label": t("drumbl.bill", { count: total }) };
  return h("span.drumbl-bill.display", spoken, burst, h("span", null, `+${total}`));
}

/** @param {string | number} wanted */
export function demandBubble(wanted) {
  const spoken = { role: "img", "aria-label": t("drumbl.demand", { wanted: wantedName(wanted) }) };
  const sample =
    typeof wanted === "number"
      ? h("b", null, wanted)
      : [swatch(wanted, "30 30 40 40"), colourName(wanted)];
  return h(
    "span.drumbl-demand.display",
    spoken,
    h("small", null, t("drumbl.demand.title")),
    h("span", null, sample),
  );
}

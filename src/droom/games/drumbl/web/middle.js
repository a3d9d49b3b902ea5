// The middle of the table: deck, pile, direction, colour in force, and any bill or demand.

import { h, keep, svg, t } from "../../../web/kit.js";
import { cardPicture, keptCard, plainCard, swatch } from "./art/card.js";
import { line, picture, solid } from "./art/pen.js";
import { cardName, colourName, wantedIn, wantedName } from "./names.js";

/** @import { View } from "./drumbl-types.d.ts" */
/** @import { Recent } from "./recent.js" */
/** @import { Scene } from "./scene.d.ts" */

const TRACK = "M150 10h45a90 90 0 0 1 0 180h-90a90 90 0 0 1 0-180z";
const ARROWS = 10;
const BURST_POINTS = 12;

/** @type {(scene: Scene, recent: Recent, onTapDeck: (deck: Element) => void) => Element} */
export function middle({ view, seat }, recent, onTapDeck) {
  const style = { "--travelled": `${recent.turns * 5}%`, "--direction": view.direction };
  const mat = h(
    "div.drumbl-mat",
    { "data-suit": view.colour },
    h("div.drumbl-track", { style }, keep(track, track)),
    deck(view, seat === null ? null : onTapDeck),
    pile(view, recent.pile),
    h("div.drumbl-threat.display", { key: `${view.bill} ${wantedIn(view)}` }, threatIn(view)),
  );
  return h("div.drumbl-middle", null, mat);
}

function track() {
  const arrows = Array.from({ length: ARROWS }, (_, index) => {
    const style = { "offset-path": `path("${TRACK}")`, "--start": `${(100 * index) / ARROWS}%` };
    const chevrons = svg("path", { d: "M-7 -4.5l5 4.5-5 4.5M2 -4.5l5 4.5-5 4.5" });
    return svg("g.drumbl-arrow", { style }, chevrons);
  });
  return picture("", "0 0 300 200", line(TRACK, 19, "var(--track)"), arrows);
}

/** @type {(view: View, onTap: ((deck: Element) => void) | null) => Element} */
function deck(view, onTap) {
  const invitation = invitationIn(view);
  const beckons = invitation && !view.playable.length;
  return h(
    onTap ? "button.drumbl-deck" : "div.drumbl-deck",
    {
      class: { playable: invitation, beckons, empty: !view.deck },
      "data-meaning": view.can_keep
        ? "keep"
        : view.can_draw && `draw ${view.bill} ${wantedIn(view)}`,
      "aria-disabled": onTap && !invitation,
      onclick: (/** @type {{ currentTarget: Element }} */ tap) => onTap?.(tap.currentTarget),
    },
    [keep(plainCard, plainCard), keep(plainCard, plainCard), keptCard("back")],
    h("span.drumbl-tag.display", { "aria-hidden": !invitation }, invitation ?? view.deck),
    h("span.sr-only", null, t("drumbl.deck", { count: view.deck })),
  );
}

/** What lies in `.drumbl-pile-cards`. @param {Recent["pile"]} cards */
export function laidCards(cards) {
  return cards.map(({ name, nth }, index) => {
    // A cheap scatter that never repeats soon.
    const style = { "--tilt": `${((nth * 37) % 25) - 12}deg` };
    const covered = index < cards.length - 1;
    // The top card is drawn whole at once, since its first frame is the busiest.
    const card = covered ? keptCard(name) : keep(name, () => cardPicture(name));
    return h("div.drumbl-laid", { key: nth, class: { covered }, style }, card);
  });
}

/** @type {(view: View, cards: Recent["pile"]) => Element} */
function pile(view, cards) {
  const way = view.direction > 0 ? "clockwise" : "anticlockwise";
  return h(
    "div.drumbl-pile",
    { role: "img", "aria-label": `${pileSentence(view)} ${t(`drumbl.direction.${way}`)}` },
    h("div.drumbl-pile-cards", null, laidCards(cards)),
    h(
      "span.drumbl-tag.drumbl-in-force.display",
      { key: view.colour },
      keep(swatch, () => swatch(view.colour, "30 30 36 36")),
      colourName(view.colour),
    ),
  );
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

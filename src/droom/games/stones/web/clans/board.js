// Disks, bars and regions, drawn on the ring.

import { svg, t, tAbout } from "../../../../web/kit.js";
import { FROM_ABOVE, ring } from "../common/ring.js";
import { STONES } from "../limits.js";
import { clanClass, diskArt, emblemArt } from "./pieces.js";

/** @import { Scene } from "../../../../web/screen.d.ts" */
/** @import { Choice, Region, View } from "../clans-types.d.ts" */

/**
 * What this viewer is considering, laid over the table as it is.
 * @typedef {object} Overlay
 * @property {number} seat
 * @property {Choice | null} [choice] Drawn as if it had been made.
 * @property {number[]} [gaps] Where a bar could go.
 * @property {number[]} [held] Cards whose places are marked.
 * @property {number | null} [counting] The first stone of the region being counted.
 * @property {(position: number, inside: boolean) => void} [onPoint] Follows a finger or a pressed
 *   mouse round the ring. Inside is the night side.
 */

const DEGREES_A_STONE = 360 / STONES;
const PLACES = Array.from({ length: STONES }, (_, index) => [index + 1, -index - 1]).flat();
const RADIUS = { hub: 58, payout: 87, night: 125, day: 187, rim: 199 };

/**
 * The point at a position round the ring, where stone n begins at n and ends at n + 1.
 * @param {number} position
 * @param {number} radius
 */
function at(position, radius) {
  const angle = (2 * Math.PI * (position - 1)) / STONES;
  return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
}

/** @param {number} card */
function placeOf(card) {
  return `translate(${at(Math.abs(card) + 0.5, card < 0 ? RADIUS.night : RADIUS.day)})`;
}

/** @param {number} before */
function turnedTo(before) {
  return `rotate(${(before - 1) * DEGREES_A_STONE})`;
}

/** @param {Region} region */
function holderClass({ leaders }) {
  if (leaders.length === 1) return clanClass(leaders[0]);
  return leaders.length ? "is-split" : "is-empty";
}

/**
 * A region's ground, in the hue of its leader if it has just one.
 * @param {Region} region
 * @param {boolean} lit
 */
function regionArt(region, lit) {
  const [from, to] = [region.first, region.first + region.size];
  const { hub, rim } = RADIUS;
  const outer = `M${at(from, rim)}A${rim} ${rim} 0 0 1 ${at(to, rim)}`;
  const inner = `L${at(to, hub)}A${hub} ${hub} 0 0 0 ${at(from, hub)}z`;
  return svg(`path.stones-region.${holderClass(region)}`, {
    class: { "is-lit": lit },
    d: outer + inner,
  });
}

/**
 * A shield with what a region pays now and to whom; for an empty one, what it could pay.
 * @param {Region} region
 */
function payoutArt(region) {
  const { first, size, leaders, pays } = region;
  const spacing = Math.min(13, 32 / leaders.length);
  const emblems = leaders.map((seat, index) => {
    const x = (index - (leaders.length - 1) / 2) * spacing;
    return svg("g", { transform: `translate(${x} 10) scale(${spacing / 16})` }, emblemArt(seat));
  });
  return svg(
    "g",
    {
      key: `${first} ${size} ${leaders}`,
      "data-first": first,
      transform: `translate(${at(first + size / 2, RADIUS.payout)})`,
    },
    svg(
      `g.stones-payout.${holderClass(region)}`,
      null,
      svg("path.stones-shield", { d: "M-15-21h30q3 0 3 3V7Q18 18 0 24-18 18-18 7v-25q0-3 3-3z" }),
      svg("text", { y: leaders.length ? 0 : 7 }, leaders.length ? pays : size),
      emblems,
    ),
  );
}

/** @type {(view: Pick<View, "bars" | "disks" | "regions">, overlay: Overlay) => HTMLElement} */
export function board(view, { seat, choice, gaps = [], held = [], counting, onPoint }) {
  const action = choice?.action;
  const changed = choice?.regions ?? [];
  const regions = [...view.regions.filter(({ first }) => first !== changed[0]?.first), ...changed];
  const isLit = (/** @type {Region} */ each) => changed.includes(each) || each.first === counting;
  const places = PLACES.map((card) =>
    svg(`circle.stones-place.stones-${card < 0 ? "night" : "day"}`, {
      r: 3,
      transform: placeOf(card),
    }),
  );
  const marks = gaps.length
    ? gaps.map((gap) => svg("path.stones-gap", { d: "M0-112V-196", transform: turnedTo(gap) }))
    : held.map((card) =>
        svg(`circle.stones-held.${clanClass(seat)}`, { r: 10, transform: placeOf(card) }),
      );
  const triedBars = action?.type === "place_bar" ? [{ before: action.before, seat }] : [];
  const bars = [...view.bars, ...triedBars].map(({ before, seat: owner }, index) =>
    svg(
      "g",
      {
        transform: turnedTo(before),
        "data-before": before,
        class: { "is-tried": index === view.bars.length },
      },
      svg(`rect.stones-bar.${clanClass(owner)}`, {
        x: -3.5,
        y: -200,
        width: 7,
        height: 142,
        rx: 3.5,
      }),
    ),
  );
  const triedDisks = action?.type === "play" ? [{ card: action.card, seat }] : [];
  const disks = [...view.disks, ...triedDisks].map(({ card, seat: owner }, index) => {
    const age = view.disks.length - index;
    const look = { "is-tried": age === 0, "is-newest": age === 1 };
    return svg(
      "g",
      { key: card, "data-card": card, transform: placeOf(card), class: look },
      diskArt(owner),
    );
  });

  /** @param {PointerEvent & { currentTarget: Element }} event */
  function point({ currentTarget, clientX, clientY, buttons }) {
    const { x, y, width } = currentTarget.getBoundingClientRect();
    const [dx, dy] = [clientX - x - width / 2, clientY - y - width / 2];
    const turns = (Math.atan2(dx, -dy) / (2 * Math.PI) + 1) % 1;
    if (buttons) onPoint?.(1 + turns * STONES, Math.hypot(dx, dy) < 0.39 * width);
  }

  const { hub, rim } = RADIUS;
  const earth = svg("circle.stones-earth", { r: (hub + rim) / 2, "stroke-width": rim - hub });
  return ring(FROM_ABOVE, {
    isLit: (stone) => action?.type === "play" && Math.abs(action.card) === stone,
    ground: [earth, regions.map((region) => regionArt(region, isLit(region))), places, marks, bars],
    pieces: [svg("g", null, disks), regions.map(payoutArt)],
    attributes: { class: { "is-aiming": gaps.length }, onpointerdown: point, onpointermove: point },
  });
}

/**
 * "Stones 1 to 10 pay Ann 10.", and unless `brief`, everyone's disks there.
 * @param {Scene<unknown, unknown>} scene
 * @param {Region} region
 */
export function describeRegion(
  scene,
  { first, size, disks, leaders, pays },
  { brief = false } = {},
) {
  const values = { first, last: first + size - 1, pays };
  if (!leaders.length) return t("clans.region.empty", values);
  const payment =
    leaders.length === 1
      ? tAbout(scene, leaders[0], "clans.region.led", values)
      : t("clans.region.split", values);
  if (brief) return payment;
  const counts = disks.flatMap((count, seat) =>
    count ? `${scene.players[seat].name} ${count}` : [],
  );
  return `${payment} ${t("clans.region.disks", { counts: counts.join(", ") })}`;
}

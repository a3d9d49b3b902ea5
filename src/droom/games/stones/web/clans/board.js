// Disks, bars and regions, drawn on the ring.

import { animate, fly, setAttributes, svg, syncList, t } from "../../../../web/kit.js";
import { STONES } from "../common/ring.js";
import { about, nameOf } from "../common/wording.js";
import { clanClass, clanDisk, diskArt, emblemArt } from "./pieces.js";

/** @import { Scene } from "../../../../web/screen.d.ts" */
/** @import { createRing } from "../common/ring.js" */
/** @import { Choice, Region, View } from "../clans-types.d.ts" */

/**
 * What this viewer is considering, laid over the table as it is.
 * @typedef {object} Overlay
 * @property {number} seat
 * @property {Choice | null} [choice] Drawn as if it had been made.
 * @property {number[]} [gaps] Where a bar could go.
 * @property {number[]} [held] Cards whose places are marked.
 * @property {number | null} [counting] The first stone of the region being counted.
 */

const DEGREES_A_STONE = 360 / STONES;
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
    { transform: `translate(${at(first + size / 2, RADIUS.payout)})` },
    svg(
      `g.stones-payout.${holderClass(region)}`,
      null,
      svg("path.stones-shield", { d: "M-15-21h30q3 0 3 3V7Q18 18 0 24-18 18-18 7v-25q0-3 3-3z" }),
      svg("text", { y: leaders.length ? 0 : 7 }, leaders.length ? pays : size),
      emblems,
    ),
  );
}

/** @param {ReturnType<typeof createRing>} ring */
export function createBoard(ring) {
  const regions = svg("g");
  const [marks, bars, disks, payouts] = [svg("g"), svg("g"), svg("g"), svg("g")];
  const places = Array.from({ length: STONES }, (_, index) => [index + 1, -index - 1]).flat();
  ring.ground.append(
    regions,
    ...places.map((card) =>
      svg(`circle.stones-place.stones-${card < 0 ? "night" : "day"}`, {
        r: 3,
        transform: placeOf(card),
      }),
    ),
  );
  ring.ground.append(marks, bars);
  ring.pieces.append(disks, payouts);
  /** @type {(layer: Element, selector: string) => SVGElement} */
  const find = (layer, selector) =>
    /** @type {SVGElement} */ (layer.querySelector(selector) ?? layer);

  /**
   * @param {Pick<View, "bars" | "disks" | "regions">} view
   * @param {Overlay} overlay
   */
  function draw(view, { seat, choice, gaps = [], held = [], counting }) {
    const action = choice?.action;
    const changed = choice?.regions ?? [];
    const shown = [...view.regions.filter(({ first }) => first !== changed[0]?.first), ...changed];
    regions.replaceChildren(
      ...shown.map((region) =>
        regionArt(region, changed.includes(region) || region.first === counting),
      ),
    );
    ring.node.classList.toggle("is-aiming", gaps.length > 0);
    ring.light((stone) => action?.type === "play" && Math.abs(action.card) === stone);
    marks.replaceChildren(
      ...gaps.map((gap) => svg("path.stones-gap", { d: "M0-112V-196", transform: turnedTo(gap) })),
      ...(gaps.length ? [] : held).map((card) =>
        svg(`circle.stones-held.${clanClass(seat)}`, { r: 10, transform: placeOf(card) }),
      ),
    );
    syncList(payouts, shown, {
      key: ({ first, size, leaders }) => `${first} ${size} ${leaders}`,
      create: payoutArt,
      update: (node, { first }) => setAttributes(node, { "data-first": first }),
    });
    const tried = action?.type === "place_bar" ? [{ before: action.before, seat }] : [];
    syncList(bars, [...view.bars, ...tried], {
      key: (_, index) => index,
      create: () => svg("g"),
      update(node, bar, index) {
        setAttributes(node, {
          transform: turnedTo(bar.before),
          "data-before": bar.before,
          class: { "is-tried": index === view.bars.length },
        });
        node.replaceChildren(
          svg(`rect.stones-bar.${clanClass(bar.seat)}`, {
            x: -3.5,
            y: -200,
            width: 7,
            height: 142,
            rx: 3.5,
          }),
        );
      },
    });
    syncList(
      disks,
      [...view.disks, ...(action?.type === "play" ? [{ card: action.card, seat }] : [])],
      {
        key: ({ card }) => card,
        create: (disk) =>
          svg(
            "g",
            { transform: placeOf(disk.card), "data-card": disk.card, "data-seat": disk.seat },
            diskArt(disk.seat),
          ),
        update: (node, _, index) =>
          setAttributes(node, {
            class: {
              "is-tried": index === view.disks.length,
              "is-newest": index === view.disks.length - 1,
            },
          }),
      },
    );
  }

  return {
    draw,
    /** @param {Region} region */
    payout: ({ first }) => find(payouts, `[data-first="${first}"]`),

    /**
     * Fly a disk from its owner to its stone.
     * @param {number} card
     * @param {Element} from
     */
    land(card, from) {
      const disk = find(disks, `[data-card="${card}"]`);
      fly(clanDisk(Number(disk.dataset.seat)), from, disk, { className: "stones" });
      animate(disk, { opacity: [0, 0] }, { duration: 360 });
    },

    /** @param {number} before */
    drop(before) {
      const bar = find(bars, `[data-before="${before}"] rect`);
      animate(bar, { translate: ["0 -70px", "0 0"], opacity: [0, 1] }, { duration: 400 });
    },

    /**
     * Follow a finger or a pressed mouse round the ring.
     * @param {(position: number, inside: boolean) => void} listener Inside is the night side.
     */
    onPoint(listener) {
      /** @param {PointerEvent} event */
      const point = (event) => {
        const { x, y, width } = ring.node.getBoundingClientRect();
        const [dx, dy] = [event.clientX - x - width / 2, event.clientY - y - width / 2];
        const turns = (Math.atan2(dx, -dy) / (2 * Math.PI) + 1) % 1;
        if (event.buttons) listener(1 + turns * STONES, Math.hypot(dx, dy) < 0.39 * width);
      };
      setAttributes(ring.node, { onpointerdown: point, onpointermove: point });
    },
  };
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
      ? about(scene, leaders[0], "clans.region.led", values)
      : t("clans.region.split", values);
  if (brief) return payment;
  const counts = disks.flatMap((count, seat) => (count ? `${nameOf(scene, seat)} ${count}` : []));
  return `${payment} ${t("clans.region.disks", { counts: counts.join(", ") })}`;
}

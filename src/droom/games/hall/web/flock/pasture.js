// The reveal: a patch of grass for each flock, with its word on a sign.

import { avatar, h, icon, personName, t } from "../../../../web/kit.js";
import { namesOf, wordsOf } from "../common/frame.js";
import { MOST_NAMED } from "../common/herd.js";

/** @import { Child } from "../../../../web/kit.js" */
/** @import { Scene } from "../../../../web/screen.d.ts" */
/** @import { Herd } from "../common/herd.js" */
/** @import { Flock, GameEvent, View } from "../flock-types.d.ts" */

/** @typedef {Scene<View, GameEvent>} FlockScene */

const SCALES = [0.5, 0.58, 0.67, 0.77, 0.88, 1, 1.15, 1.3, 1.5, 1.7, 1.9, 2.2];
/** Each flock on show needs about this many square rems of the screen. */
const AREA_A_FLOCK = 75;
const FEWEST_PATCHES = 3;

/** Empty while its words are held or blanked. @type {(scene: FlockScene, flock: Flock) => string} */
export function labelOf({ players }, flock) {
  return flock.person == null ? flock.likely || wordsOf(flock) : players[flock.person].name;
}

/** @type {(scene: FlockScene, flock: Flock, gain?: Child) => Child} */
export function sign(scene, flock, gain) {
  const words = labelOf(scene, flock);
  const hidden = h("span", { role: "img", "aria-label": t("flock.wordless") }, icon("hidden"));
  const content =
    flock.person == null
      ? h("bdi", { lang: scene.view.question.language }, words || hidden)
      : [avatar(scene.players[flock.person]), personName(words)];
  return h("span.flock-sign.display", null, content, gain);
}

const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** No word is broken for the sake of larger type. @type {(list: HTMLElement, to: number) => void} */
function scale(list, to) {
  list.style.fontSize = `${to}em`;
  list.style.setProperty("--wrap", to > 1 ? "normal" : null);
}

/** @param {HTMLElement} list */
const fits = (list) =>
  list.offsetHeight <= (list.parentElement?.clientHeight ?? 0) &&
  [...list.querySelectorAll(".flock-sign > [lang]")].every(
    (words) => words.scrollWidth <= words.clientWidth + 1,
  );

/**
 * @param {Herd} herd
 * @param {() => void} redraw
 */
export function createPasture(herd, redraw) {
  /** How many flocks have a patch of their own. The smallest share one. */
  let room = 0;
  /** What is on show, and what the scale was last found for. */
  let [shape, fitted] = ["", ""];
  /** @type {string | undefined} */
  let fitting;

  /**
   * @param {FlockScene} scene
   * @param {number[]} seats
   * @param {boolean} isOut
   */
  function grass(scene, seats, isOut) {
    // A large flock huddles, so that the small ones keep their room.
    const places = Math.min(seats.length, MOST_NAMED + (seats.length - MOST_NAMED) / 2);
    const columns = places < 4 ? places : Math.ceil(Math.sqrt(places * 2.4));
    const style = { "--columns": columns, "--rows": Math.ceil(places / columns) };
    const named = { "is-named": scene.players.length <= MOST_NAMED };
    return herd.pen(`flock ${seats[0]}`, isOut ? seats : [], { style, class: named });
  }

  /**
   * @param {FlockScene} scene
   * @param {Flock} flock
   * @param {boolean} isOut
   */
  function patch(scene, flock, isOut) {
    const { seats } = flock;
    const gains = seats.map((seat) => scene.view.gains[seat]);
    const [least, most] = [Math.min(...gains), Math.max(...gains)];
    const points = least === most ? `+${most}` : `+${least}–${most}`;
    // The herd names nobody in a crowd, but those who stand alone have their moment.
    const isCrowdsLoner = seats.length === 1 && scene.players.length > MOST_NAMED;
    const looks = {
      "is-out": isOut,
      "is-alone": seats.length === 1,
      "is-largest": seats.length > 1 && seats.length === scene.view.flocks.at(-1)?.seats.length,
      "is-mine": seats.some((seat) => seat === scene.seat),
    };
    return h(
      "li.flock-patch",
      { key: seats[0], class: looks },
      sign(scene, flock, most > 0 && h("span.hall-gain", null, points)),
      grass(scene, seats, isOut),
      isCrowdsLoner
        ? personName(namesOf(scene, seats))
        : h("span.sr-only", null, seats.length <= MOST_NAMED && namesOf(scene, seats)),
    );
  }

  /**
   * Seek the largest scale at which all fits, with one try a frame. If none does, make more share.
   * @param {HTMLElement} list
   */
  async function fit(list) {
    if (shape === fitted || shape === fitting) return;
    fitting = shape;
    const sought = shape;
    let [low, high] = [-1, SCALES.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      scale(list, SCALES[middle]);
      await painted();
      if (sought !== shape || !list.isConnected) return;
      if (fits(list)) low = middle;
      else high = middle - 1;
    }
    scale(list, SCALES[Math.max(0, low)]);
    if (low < 0 && room > FEWEST_PATCHES) room = Math.floor(room * 0.8);
    else fitted = shape;
    fitting = undefined;
    redraw();
  }

  return {
    isFitted: () => shape === fitted,
    /**
     * @param {FlockScene} scene
     * @param {{ width: number, height: number }} screen
     * @param {number} out How many flocks have come out, from the smallest.
     */
    draw(scene, { width, height }, out) {
      const { round, flocks } = scene.view;
      const now = [round, width, height, flocks.map((flock) => labelOf(scene, flock))].join();
      if (now !== shape) {
        [shape, fitted] = [now, ""];
        const most = Math.floor((width * height) / AREA_A_FLOCK);
        room = Math.max(FEWEST_PATCHES, Math.min(flocks.length, most));
        // The frame in which the question makes way has enough to do.
        painted().then(redraw);
        return h("ol.flock-pasture", { "aria-busy": true });
      }
      const crowded = flocks.length > room ? flocks.length - room + 1 : 0;
      const rest = flocks
        .slice(0, crowded)
        .flatMap(({ seats }, at) => seats.map((seat) => (at < out ? seat : null)));
      const patches = flocks.map((flock, at) => at >= crowded && patch(scene, flock, at < out));
      const others =
        crowded > 0 &&
        h(
          "li.flock-patch.is-rest",
          { class: { "is-out": out > 0 } },
          h("span.flock-sign.display", null, t("flock.rest", { count: crowded })),
          herd.pen("rest", rest),
        );
      const attributes = { "aria-busy": shape !== fitted, onrender: fit };
      return h("ol.flock-pasture", attributes, patches.reverse(), others);
    },
  };
}

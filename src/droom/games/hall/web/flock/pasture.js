// The reveal: a patch of grass for each flock, with its word on a sign.

import { avatar, h, icon, personName, t } from "../../../../web/kit.js";
import { namesOf, wordsOf } from "../common/frame.js";
import { MOST_NAMED } from "../common/herd.js";

/** @import { Child } from "../../../../web/kit.js" */
/** @import { Scene } from "../../../../web/screen.d.ts" */
/** @import { Herd } from "../common/herd.js" */
/** @import { Flock, GameEvent, View } from "../flock-types.d.ts" */

/** @typedef {Scene<View, GameEvent>} FlockScene */

export const MOST_BEATS = 7;
const SCALES = [0.5, 0.58, 0.67, 0.77, 0.88, 1, 1.15, 1.3, 1.5, 1.7, 1.9, 2.2];
/** Each flock on show needs about this many square rems of the screen. */
const AREA_A_FLOCK = 70;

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

/** @param {Herd} herd */
export function createPasture(herd) {
  /** How many flocks have a patch of their own. The smallest share one. */
  let room = 0;
  let fitted = "";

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

  return {
    /**
     * @param {FlockScene} scene
     * @param {number} out How many flocks have come out, from the smallest.
     */
    draw(scene, out) {
      const { flocks } = scene.view;
      const crowded = flocks.length > room ? flocks.length - room + 1 : 0;
      const rest = flocks.slice(0, crowded).flatMap(({ seats }) => seats);
      const patches = flocks.map((flock, at) => at >= crowded && patch(scene, flock, at < out));
      const others = h(
        "li.flock-patch.is-rest",
        { class: { "is-out": out >= crowded } },
        h("span.flock-sign.display", null, t("flock.rest", { count: crowded })),
        crowded > 0 && grass(scene, rest, out >= crowded),
      );
      return h("ol.flock-pasture", null, patches.reverse(), crowded > 0 && others);
    },
    /**
     * Draw with `show`, at the largest scale at which all fits. That is sought only once.
     * @param {FlockScene} scene
     * @param {HTMLElement} root
     * @param {() => void} show
     */
    fit(scene, root, show) {
      const { round, flocks } = scene.view;
      const { clientWidth: width, clientHeight: height } = root;
      const shape = [round, width, height, flocks.map((flock) => labelOf(scene, flock))].join();
      if (shape === fitted) return show();
      fitted = shape;
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      room = Math.max(
        3,
        Math.min(flocks.length, Math.floor((width * height) / rem ** 2 / AREA_A_FLOCK)),
      );
      show();
      while (!scaleToFit(root) && room > 3) {
        room = Math.floor(room * 0.8);
        show();
      }
    },
  };
}

/** False if even the smallest scale is too large. @param {HTMLElement} root */
function scaleToFit(root) {
  const list = /** @type {HTMLElement} */ (root.querySelector(".flock-pasture"));
  const fits = (/** @type {number} */ at) => {
    list.style.fontSize = `${SCALES[at]}em`;
    return list.offsetHeight <= (list.parentElement?.clientHeight ?? 0);
  };
  let [low, high] = [0, SCALES.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return fits(low);
}

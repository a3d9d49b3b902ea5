// The top of the screen: where we are in the game, what to do, and the clock.

import { clock, h, t, tAbout } from "../../../web/kit.js";
import { dieOf } from "./crews.js";
import { moveOnButton } from "./host.js";
import { badge, dyeOf, portraitOf, token } from "./marks.js";
import { dieTitle, isHurried } from "./narration.js";
import { themeAloud, themePicture } from "./pictures.js";

/** @import { Scene, Stage } from "./types.d.ts" */

/**
 * @param {Stage} stage
 * @param {Scene} scene
 * @param {boolean} isBuildingUp
 * @param {() => void} redraw
 */
export function heading(stage, scene, isBuildingUp, redraw) {
  const { view } = scene;
  const { showing } = view;
  const [doing, title] = wording(scene);
  const side = view.phase === "drawing" ? view.choice : null;
  // A die's seconds have not begun during its build-up, and stand still for someone who is asking.
  const isHeld = isBuildingUp || !!showing?.asking.length;
  return h(
    "div.droll-heading",
    { class: { hurried: isHurried(scene) } },
    h(
      "span.droll-emblem",
      null,
      (side !== null && themePicture(scene, side, redraw)) || emblem(scene),
    ),
    h(
      "div",
      null,
      h("p.droll-step", null, [...progress(scene), doing].join(" · ")),
      h(
        "h2",
        {
          tabindex: -1,
          dir: "auto",
          style: { "--letters": title.length },
          class: { long: title.length > 16, longest: title.length > 40 },
        },
        title,
      ),
    ),
    side !== null && themeAloud(scene, side),
    scene.seat !== null && moveOnButton(stage, scene),
    clock(isHeld ? null : scene.countdown, { unhurried: showing?.vote === null }),
  );
}

/** @param {Scene} scene */
function emblem(scene) {
  const { showing, countdown_by } = scene.view;
  const die = showing && dieOf(scene, showing);
  if (die) return die.crew.length > 1 ? badge(dyeOf(scene, die)) : portraitOf(scene, die.owner);
  const seat = countdown_by ?? scene.seat;
  return seat !== null && token(scene, seat);
}

/** A phone has room for the turn or for the roll. @param {Scene} scene */
function progress({ view: { phase, turn, turns, roll, rolls, dice } }) {
  if (dice.length && rolls > 1) return [t("droll.roll", { roll, rolls })];
  return phase === "finished" || turns === 1 ? [] : [t("droll.turn", { turn, turns })];
}

/**
 * @param {Scene} scene
 * @returns {[step: string, title: string]}
 */
function wording(scene) {
  const { phase, showing, dice, card, choice, countdown_by, faces } = scene.view;
  if (showing) {
    const n = dice.findIndex((die) => die.owner === showing.owner) + 1;
    return [t("droll.score.step", { n, count: dice.length }), dieTitle(scene, showing)];
  }
  if (phase === "choosing") {
    return [t("droll.choose.step"), t(card.length ? "droll.choose.title" : "droll.choose.watch")];
  }
  if (phase === "reviewing") return [t("droll.review.step"), t("droll.cry.roll")];
  if (phase === "drawing") {
    if (choice === null) return [t("droll.draw.step"), t("droll.draw.watch")];
    return [t(faces > 1 ? "droll.draw.clues" : "droll.draw.clue"), card[choice]];
  }
  if (phase === "finished") return [t("droll.gallery.step"), t("droll.gallery.title")];
  if (countdown_by !== null)
    return [t("droll.guess.step"), tAbout(scene, countdown_by, "droll.guess.countdown")];
  return [
    t("droll.guess.step"),
    t(isHurried(scene) ? "droll.guess.last_call" : "droll.guess.title"),
  ];
}

// Who leads, shown over the whole screen between two rolls.

import { h, icon, personName, play, proclaim, seatName, t } from "../../../web/kit.js";
import { token } from "./marks.js";
import { leaders, placeOf } from "./scores.js";

/** @import { Scene } from "./types.d.ts" */

const MOST_SHOWN = 7;

/**
 * @param {Scene} scene
 * @param {{ before: number[], leave(): void }} board `before` has the scores as the last roll began.
 */
export function leaderboard(scene, { before, leave }) {
  const { scores, roll, rolls } = scene.view;
  const seats = leaders(scene, scores, MOST_SHOWN);
  /** @type {(seat: number, at: number) => HTMLElement} */
  const row = (seat, at) => {
    const gain = scores[seat] - (before[seat] ?? scores[seat]);
    const style = { "--at": seats.length - at, "--share": scores[seat] / Math.max(1, ...scores) };
    return h(
      "li",
      { class: { mine: seat === scene.seat, first: scores[seat] === scores[seats[0]] }, style },
      h("span.droll-place", null, placeOf(scores, seat)),
      token(scene, seat),
      personName(seatName(scene, seat)),
      h("span.droll-climb", null, gain > 0 && `+${gain}`),
      h("span", null, scores[seat]),
    );
  };
  return h(
    "section.droll-leaders.display",
    { onclick: leave },
    h("h2", null, icon("crown"), t("droll.leaders.title")),
    h("ol", null, seats.map(row)),
    h("p", null, t("droll.leaders.next", { roll, rolls })),
  );
}

/** @param {Scene} scene */
export function hailLeader(scene) {
  const [{ scores }, [seat]] = [scene.view, leaders(scene, scene.view.scores)];
  play("good");
  if (seat !== undefined)
    proclaim(t("droll.say.leads", { name: scene.players[seat].name, count: scores[seat] }));
}

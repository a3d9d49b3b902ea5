// Who leads, shown over the whole screen between two rolls.

import { announce, h, icon, personName, play, render, seatName, t } from "../../../web/kit.js";
import { token } from "./marks.js";
import { leaders, placeOf } from "./scores.js";

/** @import { Scene } from "./types.d.ts" */

const MOST_SHOWN = 7;

/**
 * @param {HTMLElement} screen
 * @param {Scene} scene
 * @param {number[]} before The scores as the last roll began.
 * @param {number} lengthMs
 * @returns {Promise<void>} When they have gone. A tap or a key sends them off sooner.
 */
export function showLeaders(screen, scene, before, lengthMs) {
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
  const node = h("section.droll-leaders.display");
  render(
    node,
    h("h2", null, icon("crown"), t("droll.leaders.title")),
    h("ol", null, seats.map(row)),
    h("p", null, t("droll.leaders.next", { roll, rolls })),
  );
  screen.append(node);
  play("good");
  announce(t("droll.say.leads", { name: scene.players[seats[0]].name, count: scores[seats[0]] }));
  return new Promise((resolve) => {
    const leave = () => resolve(node.remove());
    setTimeout(leave, lengthMs);
    node.addEventListener("click", leave);
    screen.addEventListener("keydown", leave, { once: true });
  });
}

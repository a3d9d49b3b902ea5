// A big table before the roll: who is still busy, and in crews, how each die is filling up.

import { h, playerStrip, t } from "../../../../web/kit.js";
import { artistsOf, crewName } from "../crews.js";
import { dieColour, ownDye, portraitOf } from "../marks.js";
import { readyMark } from "../scores.js";

/** @import { Scene } from "../types.d.ts" */

/** @param {Scene} scene */
export function crowd(scene) {
  const region = { role: "region", "aria-label": t("player.all"), tabindex: 0 };
  return h("div.droll-crowd", region, scene.view.crews.length ? crews(scene) : people(scene));
}

/** @type {(scene: Scene, seat: number) => boolean} */
const isBusy = ({ view }, seat) => view.phase !== "reviewing" && !view.ready.includes(seat);

/** @param {Scene} scene */
function people(scene) {
  const seats = [...scene.view.scores.keys()].filter((seat) => !scene.players[seat].gone);
  /** @param {number} seat */
  const look = (seat) => ({
    face: portraitOf(scene, seat),
    mark: readyMark(scene, seat),
    class: { busy: isBusy(scene, seat) },
  });
  return playerStrip(scene, look, { seats });
}

/** @param {Scene} scene */
function crews(scene) {
  /** @param {number[]} crew */
  const teamOf = ([seat]) => scene.players[seat].team?.name ?? "";
  const byTeam = [...scene.view.crews].sort((a, b) => teamOf(a).localeCompare(teamOf(b)));
  /** @type {(crew: number[], at: number) => HTMLElement} */
  const net = (crew, at) =>
    h(
      "li.droll-six",
      { style: dieColour(ownDye(scene, crew[0], at)), "aria-label": crewName(scene, crew) },
      artistsOf(crew).map((seat) =>
        h("span.droll-face", { class: { busy: isBusy(scene, seat) } }, portraitOf(scene, seat)),
      ),
    );
  const columns = Math.ceil(Math.sqrt(0.75 * byTeam.length));
  const style = { "--across": columns, "--down": Math.ceil(byTeam.length / columns) };
  return h("ul.droll-crews", { style }, byTeam.map(net));
}

// Who plays for each team.

import { avatar, h, icon, isAway, personName, syncList, t } from "../../../web/kit.js";
import { banner, teamName, teamStyle } from "./banners.js";
import { isTableGame } from "./offers.js";
import { redraw } from "./redraw.js";

/** @import { DrooScene, Panel } from "./panel.d.ts" */

const MOST_IN_A_ROW = 6;

/** A mark for the corner of an avatar. */
export function awayMark() {
  return h("span.droo-away", null, icon("away"), h("span.sr-only", null, t("droo.away")));
}

function readyMark() {
  return h("span.droo-set", null, icon("check"), h("span.sr-only", null, t("droo.is_ready")));
}

/** @returns {Panel} */
export function lineup() {
  const node = h("ul.droo-lineup", { "aria-label": t("droo.lineup") });
  return {
    node,
    update(scene) {
      const { view } = scene;
      node.classList.toggle("few", view.teams.length <= MOST_IN_A_ROW);
      syncList(node, view.contest?.teams ?? [], {
        key: (team) => team,
        create: (team, index) =>
          h("li", { style: { ...teamStyle(view.teams[team]), "--order": index } }),
        update: (row, team) => fillRow(row, team, scene),
      });
    },
  };
}

/**
 * @param {HTMLElement} row
 * @param {number} number
 * @param {DrooScene} scene
 */
function fillRow(row, number, { view, players, seat: me }) {
  const team = view.teams[number];
  const seat = view.contest?.players[number] ?? null;
  const player = seat === null ? null : players[seat];
  const onScreen = view.contest && !isTableGame(view.contest.offer);
  const everyone = onScreen && view.all_hands;
  const choosing = view.ballot?.deciding.includes(number);
  const status = everyone ? "everyone" : choosing ? "choosing" : "up_next";
  row.classList.toggle("mine", number === view.team);
  const away = onScreen && player && isAway(player);
  const isReading = team.seats.some((member) => view.unready.includes(member));
  const ready = onScreen && view.phase === "gathering" && !isReading;
  const name = player && seat === me ? t("droo.lineup.you") : player?.name;
  redraw(row, [name, status, ready, away], () => [
    banner(team.banner),
    h(
      "span.droo-lineup-names",
      null,
      h("span.droo-lineup-team", null, personName(teamName(team))),
      h("span.display", null, name ? personName(name) : t(`droo.lineup.${status}`)),
    ),
    h(
      "span.droo-portrait",
      null,
      player ? avatar(player) : icon(everyone ? "people" : "more"),
      away ? awayMark() : ready && readyMark(),
    ),
  ]);
}

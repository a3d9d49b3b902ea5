// Who plays for each team.

import { avatar, h, icon, isAway, personName, t } from "../../../web/kit.js";
import { atMost } from "./at-most.js";
import { banner, teamName, teamStyle } from "./banners.js";
import { isTableGame } from "./offers.js";
import { namedBy } from "./people.js";

/** @import { Contest } from "./droo-types.d.ts" */
/** @import { DrooScene, Ui } from "./panel.d.ts" */

const MOST_IN_A_ROW = 6;
const MOST_ON_TV = 25;

/** A mark for the corner of an avatar. */
export function awayMark() {
  return h("span.droo-away", null, icon("away"), h("span.sr-only", null, t("player.away")));
}

function readyMark() {
  return h("span.droo-set", null, icon("check"), h("span.sr-only", null, t("droo.is_ready")));
}

/** @param {Ui} ui */
export function lineup({ scene }) {
  const { contest } = scene.view;
  if (!contest) return null;
  const most = scene.viewer.screen ? MOST_ON_TV : Infinity;
  return h(
    "ul.droo-lineup",
    { class: { few: contest.teams.length <= MOST_IN_A_ROW }, "aria-label": t("droo.lineup") },
    atMost(most, contest.teams, (team, order) => row(scene, contest, team, order)),
  );
}

/**
 * @param {DrooScene} scene
 * @param {Contest} contest
 * @param {number} number
 * @param {number} order
 */
function row(scene, contest, number, order) {
  const { view } = scene;
  const team = view.teams[number];
  const seat = contest.players[number];
  const player = namedBy(scene.players, contest, number);
  const onScreen = !isTableGame(contest.offer);
  const byBot = view.played_by_bots.includes(number);
  const everyone = onScreen && view.all_hands;
  const choosing = view.ballot?.deciding.includes(number);
  const status = byBot ? "bot" : everyone ? "everyone" : choosing ? "choosing" : "up_next";
  const isReading = team.seats.some((member) => view.unready.includes(member));
  const isReady = view.phase === "gathering" && !isReading;
  const isMe = seat !== null && seat === scene.seat && player === scene.players[seat];
  const name = player
    ? personName(isMe ? t("player.you") : player.name)
    : t(`droo.lineup.${status}`);
  const style = { ...teamStyle(team), "--order": order };
  return h(
    "li",
    { key: number, class: { mine: number === view.team }, style, "data-uncovered": true },
    banner(team.banner),
    h(
      "span.droo-lineup-names",
      null,
      h("span.droo-lineup-team", null, personName(teamName(team))),
      h("span.display", null, name),
    ),
    h(
      "span.droo-portrait",
      { key: seat },
      player ? avatar(player) : icon(byBot ? "bot" : everyone ? "people" : "more"),
      onScreen && (player && isAway(player) ? awayMark() : isReady && readyMark()),
    ),
  );
}

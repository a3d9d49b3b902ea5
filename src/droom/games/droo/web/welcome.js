// The first thing to learn: which team is mine, and who else is in it.

import { avatar, formatList, h, icon, personName, t } from "../../../web/kit.js";
import { banner, teamName, teamStyle } from "./banners.js";
import { everyoneIn } from "./people.js";

/** @import { Player } from "../../../web/screen.d.ts" */
/** @import { Team } from "./droo-types.d.ts" */
/** @import { DrooScene } from "./panel.d.ts" */

const MATES_SHOWN = 3;

/**
 * Everyone in the viewer's team who has a seat other than theirs.
 * @type {(scene: DrooScene, team: Team) => Player[]}
 */
function matesOf({ players, seat }, team) {
  return everyoneIn(players, team).filter((person) => person.seat !== seat);
}

/**
 * A band in the team's colour, to hold up across a room. It names as many team-mates as fit.
 * @param {DrooScene} scene
 */
export function teamBand(scene) {
  if (scene.view.team === null) return null;
  const team = scene.view.teams[scene.view.team];
  const mates = matesOf(scene, team);
  return h(
    "p.droo-band",
    { style: teamStyle(team) },
    h("span.sr-only", null, `${t("droo.your_team")}: `),
    h("span.display", null, personName(teamName(team))),
    mates.length > MATES_SHOWN &&
      h(
        "span.display",
        { "aria-hidden": true },
        icon("people"),
        everyoneIn(scene.players, team).length,
      ),
    h(
      "span.droo-mates",
      null,
      mates.map(({ name }) => h("span", null, " ", personName(name))),
    ),
  );
}

/** @param {DrooScene} scene */
export function welcome(scene) {
  if (scene.view.team === null) return null;
  const team = scene.view.teams[scene.view.team];
  const mates = matesOf(scene, team);
  const company =
    mates.length > MATES_SHOWN
      ? t("droo.welcome.many", { count: mates.length })
      : t("droo.welcome.mates", { names: formatList(mates.map(({ name }) => name)) });
  const greeting = t("droo.welcome", { team: teamName(team) });
  return teamCard(team, mates, greeting, mates.length ? company : t("droo.welcome.alone"));
}

/**
 * Tells the host whose decision they are entering.
 * @param {DrooScene} scene
 * @param {number} number
 */
export function proxyCard({ view, players }, number) {
  const team = view.teams[number];
  const people = everyoneIn(players, team);
  const names = people.length <= 2 * MATES_SHOWN && formatList(people.map(({ name }) => name));
  return teamCard(team, people, t("droo.proxy", { team: teamName(team) }), names);
}

/**
 * @param {Team} team
 * @param {Player[]} people
 * @param {string} title
 * @param {string | false} line
 */
function teamCard(team, people, title, line) {
  const faces = people.slice(0, MATES_SHOWN).map((person) => avatar(person));
  return h(
    "div.droo-welcome",
    { key: team.banner, style: teamStyle(team), role: "status" },
    banner(team.banner),
    h("p", null, h("span.display", null, title), h("span.soft", null, line)),
    h("span.droo-huddle", null, faces),
  );
}

// The first thing to learn: which team is mine, and who else is in it.

import { avatar, formatList, h, t } from "../../../web/kit.js";
import { banner, teamName, teamStyle } from "./banners.js";

/** @import { Player } from "../../../web/screen.d.ts" */
/** @import { Team } from "./droo-types.d.ts" */
/** @import { DrooScene } from "./panel.d.ts" */

const MATES_SHOWN = 3;

/** @param {DrooScene} scene */
export function welcome({ view, players, seat }) {
  if (view.team === null) return null;
  const team = view.teams[view.team];
  const mates = team.seats.filter((other) => other !== seat).map((other) => players[other]);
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
  const people = team.seats.map((seat) => players[seat]).filter(({ gone }) => !gone);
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

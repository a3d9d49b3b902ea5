// The first thing to learn: which team is mine, and who else is in it.

import { avatar, formatList, h, t } from "../../../web/kit.js";
import { banner, teamName, teamStyle } from "./banners.js";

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
  return h(
    "div.droo-welcome",
    { style: teamStyle(team) },
    banner(team.banner),
    h(
      "p",
      null,
      h("span.display", null, t("droo.welcome", { team: teamName(team) })),
      h("span.soft", null, mates.length ? company : t("droo.welcome.alone")),
    ),
    h(
      "span.droo-huddle",
      null,
      mates.slice(0, MATES_SHOWN).map((mate) => avatar(mate)),
    ),
  );
}

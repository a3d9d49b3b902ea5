// What lies over the table while a die is scored: its six faces, its theme, and how it fared.

import { h, t } from "../../../../web/kit.js";
import { dieOf } from "../crews.js";
import { faceTiles } from "../face.js";
import { dieColour, dyeOf, isBig } from "../marks.js";

/** @import { Showing } from "../droll-types.d.ts" */
/** @import { Scene, Stage } from "../types.d.ts" */

/** @typedef {{ teasing: boolean, named: boolean, cheered: boolean }} Moment */

/** @type {(stage: Stage, scene: Scene, showing: Showing, moment: Moment) => HTMLElement} */
export function dressing(stage, scene, showing, { teasing, named, cheered }) {
  const { owner, theme, bottom, foul, artists } = showing;
  const die = dieOf(scene, showing);
  const tiles = faceTiles(scene, [...stage.sheet(die.faces), ...stage.sheet(bottom)], artists);
  tiles.at(-1)?.classList.add("droll-hidden-face");
  const words = h("bdi", { lang: scene.view.language, class: { long: theme.length > 18 } }, theme);
  return h(
    "div.droll-dressing",
    { key: owner, class: { named }, style: dieColour(dyeOf(scene, die)) },
    h("div.droll-flank", null, tiles.slice(0, 3)),
    h("div.droll-flank", null, tiles.slice(3)),
    teasing &&
      !named &&
      h("p.droll-teaser.display", { "aria-hidden": true }, t("droll.score.teaser")),
    named && h("p.droll-banner.display", { "data-uncovered": true }, words),
    foul === "upheld"
      ? h("p.droll-foul.display", null, t("droll.foul.stamp"))
      : cheered && cheer(scene, showing),
  );
}

/** @type {(scene: Scene, showing: Showing) => "all" | "some" | "none" | null} */
export function receptionOf(scene, { answers, guessers }) {
  const right = answers.filter((answer) => answer.right).length;
  if (!right) return answers.length ? "none" : null;
  return right >= guessers ? "all" : isBig(scene) ? "some" : null;
}

/** @type {(scene: Scene, showing: Showing) => HTMLElement | null} */
function cheer(scene, showing) {
  const reception = receptionOf(scene, showing);
  if (!reception) return null;
  const count = showing.answers.filter((answer) => answer.right).length;
  return h(
    "p.droll-cheer.display",
    { "data-reception": reception },
    t(`droll.score.${reception}`, { count }),
  );
}

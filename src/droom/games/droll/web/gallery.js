// Every die of the game, with its theme and guesses.

import { h, icon, personName, savePicture, t } from "../../../web/kit.js";
import { faceTile } from "./face.js";
import { badge, dieColour } from "./marks.js";
import { paintPoster } from "./poster.js";

/** @import { Exhibit, Scene, Stage } from "./types.d.ts" */

/**
 * @param {Stage} stage
 * @param {Scene} scene
 */
export function gallery(stage, scene) {
  /** @type {readonly Exhibit[]} */
  const exhibits = stage.sheet(scene.view.gallery ?? "");
  const onclick = () => savePicture(paintPoster(exhibits, scene), "droll");
  const head = h(
    "div.droll-gallery-head",
    null,
    h("h3", null, t("droll.gallery.title")),
    stage.mode === "player" &&
      h("button.button", { onclick }, icon("download"), t("droll.gallery.save")),
  );
  const cards = exhibits.map((exhibit) => card(exhibit, scene));
  const wall = h("ul.droll-gallery", { style: { "--cards": cards.length } }, cards);
  return h("div.droll", { "data-mode": stage.mode }, head, h("div.droll-wall", null, wall));
}

/** @type {(exhibit: Exhibit, scene: Scene) => HTMLElement} */
function card({ owner, theme, faces, answers, fouled }, { players, view }) {
  const guesses = answers.map(({ guesser, text, right }) =>
    h(
      "li",
      { class: { right } },
      badge(guesser),
      h("span.sr-only", null, players[guesser].name),
      h("bdi", { lang: view.language }, text),
      right && icon("check"),
      h("span.sr-only", null, t(right ? "droll.verdict.right" : "droll.verdict.wrong")),
    ),
  );
  const foul = fouled && h("li", null, icon("flag"), t("droll.foul.stamp"));
  return h(
    "li.droll-exhibit.paper",
    { style: dieColour(owner) },
    h("h4", null, h("bdi", { lang: view.language }, theme)),
    h("p.droll-artist", null, badge(owner), personName(players[owner].name)),
    h("div.droll-six", null, faces.map(faceTile)),
    h("ul.droll-heard", null, guesses, foul),
  );
}

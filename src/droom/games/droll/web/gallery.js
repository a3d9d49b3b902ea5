// Every die of the game, with its theme and guesses.

import { h, icon, personName, savePicture, t } from "../../../web/kit.js";
import { faceTile } from "./face.js";
import { badge, dieColour } from "./marks.js";
import { paintPoster } from "./poster.js";

/** @import { Exhibit, Scene, Stage } from "./types.d.ts" */

/** @type {(stage: Stage, scene: Scene) => readonly Exhibit[]} */
const exhibitsOf = (stage, { view }) => stage.sheet(view.gallery ?? "");

/**
 * @param {Stage} stage
 * @param {Scene} scene
 */
export function galleryList(stage, scene) {
  const cards = exhibitsOf(stage, scene).map(({ owner, theme, faces, answers, fouled }) => {
    const guesses = answers.map(({ guesser, text, right }) =>
      h(
        "li",
        { class: { right } },
        badge(guesser),
        h("span.sr-only", null, scene.players[guesser].name),
        h("bdi", null, text),
        right && icon("check"),
        h("span.sr-only", null, t(right ? "droll.verdict.right" : "droll.verdict.wrong")),
      ),
    );
    const foul = fouled && h("span.chip", null, icon("flag"), t("droll.foul.stamp"));
    return h(
      "li.droll-exhibit.paper",
      { style: dieColour(owner) },
      h("h3", null, h("bdi", { lang: scene.view.language }, theme)),
      h("p.droll-artist", null, badge(owner), personName(scene.players[owner].name), foul),
      h("div.droll-six", null, faces.map(faceTile)),
      h("ul.droll-heard", null, guesses),
    );
  });
  return h("ul.droll-gallery", null, cards);
}

/**
 * @param {Stage} stage
 * @param {Scene} scene
 */
export function saveButton(stage, scene) {
  const onclick = () => savePicture(paintPoster(exhibitsOf(stage, scene), scene), "droll");
  return h("button.button", { onclick }, icon("download"), t("droll.gallery.save"));
}

// Every die of the game, with its theme and guesses.

import { h, icon, personName, savePicture, t } from "../../../web/kit.js";
import { crewOf, remaining } from "./crews.js";
import { faceTiles } from "./face.js";
import { bestFirst, sighting } from "./groups.js";
import { dieColour, dyeOf, portraitOf } from "./marks.js";
import { MOST_GUESSES, paintPoster } from "./poster.js";

/** @import { Exhibit, Group, Scene, Stage } from "./types.d.ts" */

/**
 * @param {Stage} stage
 * @param {Scene} scene
 */
export function gallery(stage, scene) {
  const onclick = () => saveGallery(stage, scene);
  const head = h(
    "div.droll-gallery-head",
    null,
    h("h3", null, t("droll.gallery.title")),
    h("button.button.not-shared", { onclick }, icon("download"), t("droll.gallery.save")),
  );
  const cards = exhibitsOf(stage, scene).map((exhibit) => card(scene, exhibit));
  const style = { "--cards": cards.length, "--steps": Math.max(2, cards.length) };
  const wall = h("ul.droll-gallery", { style }, cards);
  return [head, h("div.droll-wall", null, wall)];
}

/**
 * The picture is for sending round, so it has no name that the host has yet to allow.
 * @type {(stage: Stage, scene: Scene) => Promise<void>}
 */
export async function saveGallery(stage, scene) {
  const players = scene.players.map((player) => ({ ...player, name: player.alias ?? player.name }));
  await savePicture(await paintPoster(exhibitsOf(stage, scene), { ...scene, players }), "droll");
}

/** @type {(stage: Stage, scene: Scene) => Exhibit[]} */
const exhibitsOf = (stage, scene) =>
  stage.sheet(scene.view.gallery ?? "").filter((each) => remaining(scene, crewOf(each)).length);

/** @type {(scene: Scene, exhibit: Exhibit) => HTMLElement} */
function card(scene, exhibit) {
  const { turn, owner, theme, faces, fouled, artists } = exhibit;
  const crew = crewOf(exhibit);
  const groups = bestFirst(scene, exhibit);
  const guesses = groups.map((group, at) => heard(scene, group, at < MOST_GUESSES));
  const rest = guesses.splice(MOST_GUESSES);
  const more = h("summary", null, t("droll.gallery.more", { count: rest.length }));
  const foul = fouled && h("li", null, icon("flag"), t("droll.foul.stamp"));
  return h(
    "li.droll-exhibit.paper",
    { key: `${turn} ${owner}`, style: dieColour(dyeOf(scene, exhibit)) },
    h(
      "div.droll-label",
      null,
      h("h4", null, h("bdi", { lang: scene.view.language }, theme)),
      crew.length === 1 &&
        h("p.droll-artist", null, portraitOf(scene, owner), personName(scene.players[owner].name)),
    ),
    h("div.droll-six", null, faceTiles(scene, faces, artists)),
    h("ul.droll-heard", null, guesses, foul),
    rest.length > 0 && h("details.not-shared", null, more, h("ul.droll-heard", null, rest)),
  );
}

/** Faces are costly to draw, so those behind the fold have none. @type {(scene: Scene, group: Group, hasFace: boolean) => HTMLElement} */
function heard(scene, group, hasFace) {
  const { guessers, text, right } = group;
  const names = guessers.map((seat) => scene.players[seat].name).join(", ");
  return h(
    "li",
    { class: { right }, title: names },
    guessers.length > 1 || !hasFace
      ? h("b.droll-times", null, `${guessers.length}×`)
      : portraitOf(scene, guessers[0]),
    h("span", null, h("bdi", { lang: scene.view.language }, text), !right && sighting(group)),
    right && icon("check"),
    h(
      "span.sr-only",
      null,
      `${names}: ${t(right ? "droll.verdict.right" : "droll.verdict.wrong")}`,
    ),
  );
}

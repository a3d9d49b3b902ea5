// The count: each answer has the spotlight in turn, with its voters on the stage, and the best last.

import { avatar, counter, h, icon, personName, t } from "../../../../web/kit.js";
import { namesOf, questionText, wordsOf } from "../common/frame.js";
import { comedian } from "./ballot.js";

/** @import { Child } from "../../../../web/kit.js" */
/** @import { Scene } from "../../../../web/screen.d.ts" */
/** @import { Herd } from "../common/herd.js" */
/** @import { Best, Entry, GameEvent, View } from "../zinger-types.d.ts" */

/** @typedef {Scene<View, GameEvent>} ZingerScene */

const MOST_FACES = 3;
const LONG_ANSWER = 40;

/** The results of an earlier game still name those whose words have gone. @param {Entry} entry */
export const authorsOf = ({ seats, texts }) => seats.filter((_, at) => texts[at]);

/**
 * @param {ZingerScene} scene
 * @param {Herd} herd
 * @param {Entry | undefined} star
 * @param {Entry[]} counted Those that have had their turn, the best last.
 */
export function count(scene, herd, star, counted) {
  const rows = counted.map((entry) =>
    h("li.zinger-row", { key: entry.seats[0] }, line(scene, entry)),
  );
  return h(
    "div.zinger-count",
    null,
    star ? spotlight(scene, herd, star) : comedian("thinking"),
    h("ol.zinger-counted", null, rows.reverse()),
  );
}

/** @type {(scene: ZingerScene, best: Best) => Node[]} */
export function bestOfRound(scene, { question, entries }) {
  // The shared screen cannot scroll.
  const most = scene.viewer.screen ? Math.max(1, Math.floor(6 / scene.view.best.length)) : Infinity;
  const rows = entries
    .filter(wordsOf)
    .map((entry) => h("div.zinger-row", null, line(scene, entry)));
  const asked = h("h4", { lang: question.language, dir: "auto" }, questionText(scene, question));
  return rows.length ? [h("li", null, asked, rows.slice(0, most))] : [];
}

/** @type {(scene: ZingerScene, herd: Herd, entry: Entry) => Child} */
function spotlight(scene, herd, entry) {
  const words = wordsOf(entry);
  const isBest = entry.points === scene.view.count.at(-1)?.points;
  const looks = { "is-best": isBest, "is-long": words.length > LONG_ANSWER };
  const heats = entry.heat_votes > 0 && t("zinger.heat_votes", { count: entry.heat_votes });
  return h(
    "div.zinger-spotlight",
    { key: entry.seats[0], class: looks },
    h(
      "div.zinger-bubble.display",
      null,
      isBest && h("span.zinger-crown", null, icon("crown"), t("zinger.best")),
      h("bdi", { lang: scene.view.question.language }, words),
    ),
    h(
      "div.zinger-byline.display",
      null,
      faces(scene, entry),
      personName(namesOf(scene, authorsOf(entry))),
      h(
        "span.hall-gain",
        null,
        counter(entry.points, (points) => `+${points}`, 0, 500),
      ),
    ),
    heats && h("span.chip", null, heats),
    herd.pen(`for ${entry.seats[0]}`, entry.voters),
  );
}

/** @type {(scene: ZingerScene, entry: Entry) => (Node | false)[]} */
function line(scene, entry) {
  return [
    faces(scene, entry),
    h("bdi.zinger-words.display", null, wordsOf(entry)),
    personName(namesOf(scene, authorsOf(entry))),
    entry.points > 0 && h("b.display", null, `+${entry.points}`),
  ];
}

/** @type {(scene: ZingerScene, entry: Entry) => Node} */
function faces({ players }, entry) {
  const authors = authorsOf(entry).slice(0, MOST_FACES);
  return h(
    "span.zinger-faces",
    null,
    authors.map((seat) => avatar(players[seat])),
  );
}

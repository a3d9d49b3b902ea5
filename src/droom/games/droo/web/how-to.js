import { avatar, gameCover, h, icon, ordinal, t } from "../../../web/kit.js";
import { banner, design } from "./banners.js";
import { tableCover } from "./offers.js";

/** @import { HowToPage } from "../../../web/screen.d.ts" */

/** @type {(member: number, team: number) => Node} */
const face = (member, team) => avatar({ member, team: { name: "", colour: design(team).colour } });
/** @param {(Node | Node[])[]} parts */
const column = (...parts) => h("div.droo-figure", null, parts);
/** @param {Node[]} parts */
const row = (...parts) => h("div.droo-figure-row", null, parts);

const covers = () =>
  [tableCover(), ...["vigil", "drumbl"].map(gameCover)].map((x) => h("span.droo-cover", null, x));

/** @type {Record<string, () => Node[]>} */
const ART = {
  teams: () => [0, 1, 2].map((n) => column(banner(n), row(face(2 * n + 1, n), face(2 * n + 2, n)))),
  pick: () => [column(banner(1)), icon("next"), h("div.droo-pile", null, covers())],
  name: () => [
    column(face(1, 0), banner(0)),
    h("span.display", null, t("droo.versus")),
    column(face(4, 1), banner(1)),
  ],
  score: () =>
    [2, 0, 3, 1, 4].map((team, n) =>
      column(
        h("span.display", null, ordinal(n + 1)),
        banner(team),
        h("span.droo-gain", null, `+${5 - n}`),
      ),
    ),
  end: () => [column(banner(0)), column(icon("crown"), banner(2)), column(banner(1))],
  more: () => [
    column(h("span.droo-cover", null, tableCover())),
    column(...[1, 4, 7].map((n) => row(face(n, 0), face(n + 1, 1), face(n + 2, 2)))),
  ],
};

/** @type {(name: string, textKey: string) => HowToPage} */
const page = (name, textKey) => ({
  title: t(`droo.how_to.${name}`),
  text: t(textKey),
  art: h(`div.droo-art.droo-art-${name}`, null, ART[name]()),
});

export function howTo() {
  return Object.keys(ART).map((name) => page(name, `droo.how_to.${name}.text`));
}

export function lesson() {
  return ["teams", "pick", "score"].map((name) => page(name, `droo.lesson.${name}`));
}

import { avatar, h, icon, ordinal, t } from "../../../web/kit.js";
import { banner } from "./banners.js";
import { tableCover } from "./offers.js";

/** @import { HowToPage } from "../../../web/screen.d.ts" */

/** @param {number} member */
const face = (member) => avatar({ member });
/** @param {(Node | Node[])[]} parts */
const column = (...parts) => h("div.droo-figure", null, parts);
/** @param {Node[]} parts */
const row = (...parts) => h("div.droo-figure-row", null, parts);

const ART = {
  teams: () => [0, 1, 2].map((n) => column(banner(n), row(face(2 * n + 1), face(2 * n + 2)))),
  pick: () => [column(banner(1)), icon("next"), h("span.droo-cover", null, tableCover())],
  name: () => [
    column(face(1), banner(0)),
    h("span.display", null, t("droo.versus")),
    column(face(4), banner(1)),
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
    column(...[1, 4, 7].map((n) => row(face(n), face(n + 1), face(n + 2)))),
  ],
};

/** @returns {HowToPage[]} */
export function howTo() {
  return Object.entries(ART).map(([page, draw]) => ({
    title: t(`droo.how_to.${page}`),
    text: t(`droo.how_to.${page}.text`),
    art: h(`div.droo-art.droo-art-${page}`, null, draw()),
  }));
}

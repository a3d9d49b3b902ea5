import { h, icon, t } from "../../../../web/kit.js";
import { howToPages, row } from "../common/how-to.js";
import { FROM_THE_SIDE, ring } from "../common/ring.js";
import { gauge, vigilCardArt } from "./gauges.js";

const days = () => [row(vigilCardArt(8, 2), vigilCardArt(27, 5)), row(gauge("carried", 7))];

const omens = () => [
  row(vigilCardArt(-5, 3), vigilCardArt(-17, 3)),
  row(gauge("carried", 7, { class: "is-lost" })),
];

const choice = () => [
  row(gauge("carried", 7), icon("plus"), gauge("altar", 6)),
  row(
    h("span.button.stones-stay", null, t("vigil.stay")),
    h("span.button.stones-leave", null, t("vigil.leave")),
  ),
];

export function howTo() {
  const arches = ring(FROM_THE_SIDE, {});
  for (const arch of arches.querySelectorAll(".stones-trilithon"))
    arch.setAttribute("data-glow", "lit");
  const five = [h("div.stones-board", null, arches)];
  return howToPages("vigil", { days: days(), omens: omens(), choice: choice(), five });
}

export const lesson = () =>
  howToPages("vigil", { aim: days(), move: choice(), score: omens() }, "lesson");

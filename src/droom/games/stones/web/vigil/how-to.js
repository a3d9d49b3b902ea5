import { h, icon, t } from "../../../../web/kit.js";
import { howToPages, row } from "../common/how-to.js";
import { FROM_THE_SIDE, ring } from "../common/ring.js";
import { gauge, vigilCardArt } from "./gauges.js";

export function howTo() {
  const arches = ring(FROM_THE_SIDE, {});
  for (const arch of arches.querySelectorAll(".stones-trilithon"))
    arch.setAttribute("data-glow", "lit");
  const lost = gauge("carried", 7, { class: "is-lost" });
  return howToPages("vigil", {
    days: [row(vigilCardArt(8, 2), vigilCardArt(27, 5), icon("next"), gauge("carried", 7))],
    omens: [row(vigilCardArt(-5, 3), vigilCardArt(-17, 3), icon("next"), lost)],
    choice: [
      row(gauge("carried", 7), icon("plus"), gauge("altar", 6)),
      row(
        h("span.button.stones-stay", null, t("vigil.stay")),
        h("span.button.stones-leave", null, t("vigil.leave")),
      ),
    ],
    five: [h("div.stones-board", null, arches)],
  });
}

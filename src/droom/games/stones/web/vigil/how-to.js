import { h, icon, t } from "../../../../web/kit.js";
import { howToPages, row } from "../common/how-to.js";
import { createRing, FROM_THE_SIDE } from "../common/ring.js";
import { createGauge, token, vigilCardArt } from "./gauges.js";

/** @type {(key: string, value: number) => HTMLElement} */
const gauge = (key, value) => createGauge(t(key), token()).set(value);

export function howTo() {
  const ring = createRing(FROM_THE_SIDE);
  for (const trilithon of ring.trilithons) trilithon.dataset.glow = "lit";
  const lost = gauge("vigil.carried", 7);
  lost.classList.add("is-lost");
  return howToPages("vigil", {
    days: [row(vigilCardArt(8, 2), vigilCardArt(27, 5), icon("next"), gauge("vigil.carried", 7))],
    omens: [row(vigilCardArt(-5, 3), vigilCardArt(-17, 3), icon("next"), lost)],
    choice: [
      row(gauge("vigil.carried", 7), icon("plus"), gauge("vigil.altar", 6)),
      row(
        h("span.button.stones-stay", null, t("vigil.stay")),
        h("span.button.stones-leave", null, t("vigil.leave")),
      ),
    ],
    five: [h("div.stones-board", null, ring.node)],
  });
}

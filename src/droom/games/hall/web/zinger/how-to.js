import { h, icon, t } from "../../../../web/kit.js";
import { field, pages, question, row } from "../common/how-to.js";
import { comedian, tag } from "./ballot.js";

const asked = () => question(t("zinger.sample.opening"));

/** @type {(at: number, isChosen?: boolean) => Node} */
function card(at, isChosen = false) {
  const words = h("bdi", null, t(`zinger.sample.${at}`));
  const looks = { class: { "is-chosen": isChosen } };
  return h("span.zinger-card.display", looks, tag(at), words, isChosen && icon("check"));
}

export function lesson() {
  const bubble = h("span.zinger-bubble.display", null, t("zinger.sample.1"));
  const voters = h("span.zinger-byline", null, row(1, 2, 3), h("span.hall-gain", null, "+6"));
  return pages("zinger", {
    aim: [asked(), field(t("zinger.sample.1")), comedian("laughing")],
    move: [asked(), card(0), card(1, true)],
    score: [bubble, voters],
  });
}

export function howTo() {
  return [
    ...lesson(),
    ...pages("zinger", { heats: [comedian("juggling"), row(1, 2, 3, 4, 5, 6, 7)] }),
  ];
}

import { avatar, h, icon, t } from "../../../../web/kit.js";
import { field, pages, question, row } from "../common/how-to.js";

/** @type {(word: string, members: number[], isScored?: boolean) => Node} */
function patch(word, members, isScored = false) {
  const gain =
    isScored && members.length > 1 && h("span.hall-gain", null, `+${members.length - 1}`);
  return h(
    "span.flock-patch.is-out",
    { class: { "is-largest": members.length > 2, "is-alone": members.length === 1 } },
    h("span.flock-sign.display", null, t(`flock.sample.${word}`), gain),
    row(...members),
  );
}

const pasture = (/** @type {Node[]} */ ...patches) => h("span.flock-pasture", null, patches);

export function lesson() {
  const asked = () => question(t("flock.sample.question"));
  return pages("flock", {
    aim: [asked(), pasture(patch("banana", [1, 2, 3, 4]), patch("taxi", [5]))],
    move: [asked(), field(t("flock.sample.banana")), row(1, 2, 3, 4, 5)],
    score: [
      pasture(patch("banana", [1, 2, 3, 4], true)),
      pasture(patch("sun", [6, 7], true), patch("taxi", [5], true)),
    ],
  });
}

export function howTo() {
  const person = (/** @type {number} */ member) =>
    h("span.flock-person", { class: { "is-chosen": member === 2 } }, avatar({ member }));
  return [
    ...lesson(),
    ...pages("flock", {
      who: [question(t("flock.sample.who")), h("span.flock-people", null, [1, 2, 3].map(person))],
      join: [pasture(patch("sofa", [1, 2]), icon("plus"), patch("couch", [3, 4]))],
    }),
  ];
}

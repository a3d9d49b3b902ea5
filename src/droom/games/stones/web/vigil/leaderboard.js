// The banks. A small table lists everyone; a large one lists the leaders and this player.

import { h, icon, ordinal, playerStrip, t } from "../../../../web/kit.js";
import { thinking } from "../common/art.js";
import { endingOf } from "./wording.js";

/** @import { Scene } from "../../../../web/screen.d.ts" */
/** @import { SeatLook } from "../../../../web/kit.js" */
/** @import { View } from "../vigil-types.d.ts" */

/** A phone has room for the first few of the list, and a wide screen for all of it. */
const LISTED = { narrow: 4, wide: 10 };

/** @type {(view: View, seat: number) => [picture: Node | null, words: string]} */
function doing(view, seat) {
  if (!view.circle.includes(seat))
    return [icon("check"), t("vigil.seat.banked", { haul: view.hauls[seat] })];
  if (endingOf(view)) return [icon("close"), t("vigil.seat.lost", { carried: view.carried })];
  const undecided = view.face_up?.undecided ?? view.awaited;
  if (undecided?.includes(seat)) return [thinking(), t("vigil.seat.in")];
  if (!undecided?.length) return [null, t("vigil.seat.in")];
  if (!view.face_up) return [icon("lock"), t("vigil.seat.chosen")];
  return [
    icon("eye"),
    t(view.face_up.leaving.includes(seat) ? "vigil.seat.leaves" : "vigil.seat.stays"),
  ];
}

/** @type {(view: View, seat: number, isExtra?: boolean) => SeatLook} */
function lookOf(view, seat, isExtra) {
  const [picture, words] = doing(view, seat);
  const place = 1 + view.scores.filter((score) => score > view.scores[seat]).length;
  const ranked = view.scores.length > LISTED.narrow && view.scores[seat] > 0;
  return {
    score: view.scores[seat],
    awaited: view.awaited?.includes(seat) ?? false,
    detail: h("span.stones-doing", null, picture, h("span", null, words)),
    extras: ranked && h("span.stones-seat-token.stones-place-number", null, ordinal(place)),
    class: { "is-out": !view.circle.includes(seat), "is-extra": isExtra },
  };
}

/** @type {(scene: Scene<View, unknown>, count?: number) => number[]} */
function leaders({ view: { scores }, seat }, count) {
  const first = [...scores.keys()]
    .sort((one, other) => scores[other] - scores[one])
    .slice(0, count);
  return seat === null || first.includes(seat) ? first : [...first.slice(0, -1), seat];
}

/** @param {Scene<View, unknown>} scene */
export function isCrowd({ players }) {
  return players.length > LISTED.narrow;
}

/** @param {Scene<View, unknown>} scene */
export function leaderboard(scene) {
  const onPhone = leaders(scene, LISTED.narrow);
  const seats = isCrowd(scene) ? leaders(scene, LISTED.wide) : undefined;
  const count = scene.players.length - LISTED.wide;
  return [
    playerStrip(scene, (seat) => lookOf(scene.view, seat, !onPhone.includes(seat)), { seats }),
    // A phone has a button that leads to them.
    scene.viewer.screen &&
      count > 0 &&
      h("p.stones-others.display", null, t("vigil.others", { count })),
  ];
}

/** @param {Scene<View, unknown>} scene */
export function everyone(scene) {
  const list = playerStrip(scene, (seat) => lookOf(scene.view, seat), { seats: leaders(scene) });
  const group = { tabindex: 0, role: "group", "aria-label": t("player.all") };
  return h("div.stones.stones-vigil.stones-everyone", group, list);
}

/** @type {(scene: Scene<View, unknown>, onclick: (() => void) | null) => Node} */
export function headcount({ view, players }, onclick) {
  const inCircle = { count: view.circle.length, total: players.length };
  const words = t("vigil.headcount.long", inCircle);
  if (!onclick) return h("p.stones-headcount", null, icon("people"), words);
  const label = `${words}. ${t("vigil.everyone")}`;
  const attributes = { onclick, "aria-haspopup": "dialog", "aria-label": label };
  return h("button.stones-headcount", attributes, icon("people"), t("vigil.headcount", inCircle));
}

// The banks. A small table lists everyone; a large one lists the leaders and this player.

import { h, icon, openDialog, ordinal, t } from "../../../../web/kit.js";
import { createSeats, thinking } from "../common/seats.js";
import { endingOf } from "./wording.js";

/** @import { Scene } from "../../../../web/screen.d.ts" */
/** @import { SeatLook } from "../common/seats.js" */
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

/** @type {(view: View, seat: number) => SeatLook} */
function lookOf(view, seat) {
  const [picture, words] = doing(view, seat);
  const place = 1 + view.scores.filter((score) => score > view.scores[seat]).length;
  const ranked = view.scores.length > LISTED.narrow && view.scores[seat] > 0;
  return {
    score: view.scores[seat],
    awaited: view.awaited?.includes(seat) ?? false,
    detail: [h("span.stones-doing", null, picture, h("span", null, words))],
    token: ranked ? h("span.stones-place-number", null, ordinal(place)) : undefined,
    classes: { "is-out": !view.circle.includes(seat) },
  };
}

/**
 * @param {ReturnType<typeof createSeats>} seats
 * @param {string} mode
 */
export function createLeaderboard(seats, mode) {
  const everyone = createSeats();
  const life = new AbortController();
  const tally = h("span");
  const headcount =
    mode === "tv"
      ? h("p.stones-headcount", null, icon("people"), tally)
      : h(
          "button.stones-headcount",
          { onclick: showEveryone, "aria-haspopup": "dialog" },
          icon("people"),
          tally,
        );
  /** @type {Scene<View, unknown>} */
  let scene;

  const ranking = () =>
    [...scene.players.keys()].sort(
      (one, other) => scene.view.scores[other] - scene.view.scores[one],
    );
  const listEveryone = () => everyone.update(scene, (seat) => lookOf(scene.view, seat), ranking());

  function showEveryone() {
    listEveryone();
    const body = h(
      "div.stones.stones-vigil.stones-everyone",
      { tabindex: 0, role: "group", "aria-label": t("stones.players") },
      everyone.node,
    );
    openDialog({ title: t("vigil.everyone"), body: [body], signal: life.signal });
  }

  /** @param {number} count */
  function leaders(count) {
    const first = ranking().slice(0, count);
    return scene.seat === null || first.includes(scene.seat) ? first : first.with(-1, scene.seat);
  }

  /** @param {Scene<View, unknown>} next */
  function update(next) {
    scene = next;
    const { view, players } = scene;
    const isSmall = players.length <= LISTED.narrow;
    const onPhone = leaders(LISTED.narrow);
    /** @param {number} seat */
    const look = (seat) => {
      const { classes, ...rest } = lookOf(view, seat);
      return { ...rest, classes: { ...classes, "is-extra": !onPhone.includes(seat) } };
    };
    seats.update(scene, look, isSmall ? undefined : leaders(LISTED.wide));
    headcount.hidden = isSmall;
    const inCircle = { count: view.circle.length, total: players.length };
    const words = t("vigil.headcount.long", inCircle);
    tally.textContent = mode === "tv" ? words : t("vigil.headcount", inCircle);
    if (mode !== "tv") headcount.setAttribute("aria-label", `${words}. ${t("vigil.everyone")}`);
    if (everyone.node.isConnected) listEveryone();
  }

  return { headcount, update, destroy: () => life.abort() };
}

// What is going on in a vigil, in words.

import { t } from "../../../../web/kit.js";
import { colourOf } from "../common/art.js";
import { namesOf, waitingFor } from "../common/wording.js";

/** @import { Scene } from "../../../../web/screen.d.ts" */
/** @import { CardTurned, ChoicesShown, GameEvent, View } from "../vigil-types.d.ts" */

/**
 * How this vigil ended, once it has.
 * @param {View} view
 */
export function endingOf(view) {
  return view.endings.at(view.vigil - 1);
}

/**
 * The last card, for someone who did not see it turned.
 * @param {Scene<View, unknown>} scene
 */
export function recap(scene) {
  const { view } = scene;
  const [card, adds] = [view.cards.at(-1), view.gifts.at(-1)];
  if (!card || !adds || endingOf(view) === "empty") return t("vigil.opening");
  const fatal = endingOf(view) === "omen";
  const turning = describeCard({ card, adds, fatal });
  return fatal ? `${turning} ${describeLoss(scene, view.circle, view.carried)}` : turning;
}

/** @param {Scene<View, unknown>} scene */
export function statusOf(scene) {
  const { view } = scene;
  const ending = endingOf(view);
  if (ending) return t(ending === "omen" ? "vigil.status.omen" : "vigil.status.empty");
  if (scene.awaited) return t("vigil.status.choose");
  if (!view.awaited) return t("vigil.status.crowd");
  if (view.awaited.length) return waitingFor(scene, view.awaited);
  return t(view.omens.length ? "vigil.status.next" : "vigil.status.safe");
}

/**
 * @param {Scene<View, unknown>} scene
 * @param {GameEvent} event
 */
export function describe(scene, event) {
  if (event.type === "vigil_began") return t("vigil.began", { number: event.vigil });
  if (event.type === "card_turned") return describeCard(event);
  if (event.type === "choices_shown") return describeParting(scene, event);
  if (event.type !== "vigil_ended" || !event.caught.length) return null;
  return describeLoss(scene, event.caught, event.carried);
}

/** @param {Omit<CardTurned, "type">} turned */
function describeCard({ card, adds, fatal }) {
  if (card > 0) return t("vigil.day", { adds });
  const omen = t(`vigil.omen.${colourOf(card)}`);
  return t(fatal ? "vigil.second" : "vigil.night", { omen, adds });
}

/** @type {(scene: Scene<View, unknown>, caught: number[], carried: number) => string} */
function describeLoss(scene, caught, carried) {
  if (!carried) return t("vigil.loses.nothing");
  if (caught.some((seat) => seat === scene.seat)) return t("vigil.loses.you", { carried });
  return t("vigil.loses", { carried, names: namesOf(scene, caught), count: caught.length });
}

/** @type {(scene: Scene<View, unknown>, event: ChoicesShown) => string} */
function describeParting(scene, { leavers, carried, share }) {
  if (!leavers.length) return t("vigil.all_stay");
  const others = leavers.filter((seat) => seat !== scene.seat);
  const values = {
    carried,
    share,
    haul: carried + share,
    names: namesOf(scene, others),
    count: others.length,
  };
  if (others.length === leavers.length) return t("vigil.leaves", values);
  return t(others.length ? "vigil.leaves.you_with" : "vigil.leaves.you", values);
}

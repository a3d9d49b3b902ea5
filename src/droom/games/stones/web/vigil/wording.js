// What is going on in a vigil, in words.

import { t } from "../../../../web/kit.js";
import { colourOf } from "../shared/art.js";
import { namesOf, waitingFor } from "../shared/wording.js";

/** @import { Scene } from "../../../../web/screen.d.ts" */
/** @import { ChoicesShown, GameEvent, View } from "../vigil-types.d.ts" */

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
  const [card, adds] = [scene.view.cards.at(-1), scene.view.gifts.at(-1)];
  return (
    (card && adds && describe(scene, { type: "card_turned", card, adds })) || t("vigil.opening")
  );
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
  const { view } = scene;
  const ended = endingOf(view) === "omen";
  if (event.type === "vigil_began") return t("vigil.began", { number: event.vigil });
  if (event.type === "choices_shown") return describeParting(scene, event);
  if (event.type !== "card_turned") return null;
  if (event.card > 0) return t("vigil.day", { adds: event.adds });
  const omen = t(`vigil.omen.${colourOf(event.card)}`);
  if (!ended) return t("vigil.night", { omen, adds: event.adds });
  const values = {
    carried: view.carried,
    names: namesOf(scene, view.circle),
    count: view.circle.length,
  };
  const caught = view.circle.some((seat) => seat === scene.seat);
  return `${t("vigil.second", { omen })} ${t(caught ? "vigil.loses.you" : "vigil.loses", values)}`;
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

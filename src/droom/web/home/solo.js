// Playing alone: against whom, and with which options. Remembered for each game.

import { optionsOf, withDefaults, withResets } from "../forms/option-schema.js";
import { language, t } from "../kit/messages.js";
import { recall, remember } from "../kit/storage.js";
import { createRoom } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { enterRoom } from "./enter.js";
import { opponentsIn } from "./opponents.js";

/** @import { Values } from "../forms/option-schema.js" */
/** @import { Opponents } from "./opponents.js" */
/** @typedef {Opponents & { options: Values }} Solo Only the options that the player has set. */

/**
 * What was chosen last time, as far as the game still allows it.
 * @param {string} game
 * @returns {Solo}
 */
export function soloPlan(game) {
  const { options = {} } = recall(`solo.${game}`) ?? {};
  const known = optionsOf(game).filter(({ name }) => name in options);
  const chosen = Object.fromEntries(known.map(({ name }) => [name, options[name]]));
  return {
    ...opponentsIn(game),
    options: { ...chosen, ...withResets(known, withDefaults(optionsOf(game), chosen), {}) },
  };
}

/**
 * @param {string} game
 * @param {Partial<Solo> & { accepted?: Values }} changes `accepted` options have dealt a game.
 */
export function changeSoloPlan(game, changes) {
  remember(`solo.${game}`, { ...recall(`solo.${game}`), ...changes });
}

/**
 * Deal at once. The clock waits for the first move, so that there is time to read the rules.
 * @param {string} game
 * @param {Solo} plan
 */
export async function playAlone(game, plan) {
  const name = recall("name") ?? t("name.default");
  const bots = Array(plan.bots).fill(plan.level);
  // A game may remember things for this device, such as the cards that it has seen.
  const options = { ...recall(`${game}.alone`), ...plan.options };
  const room = { name, game, options, bots, start: true, language: language() };
  const admission = await createRoom(room).catch((error) => {
    // Options that cannot go together must not spoil the next tap on Play as well.
    const { accepted = {} } = recall(`solo.${game}`) ?? {};
    if (asRefusal(error).isBadRequest) changeSoloPlan(game, { options: accepted });
    throw error;
  });
  changeSoloPlan(game, { options: plan.options, accepted: plan.options });
  await enterRoom(admission);
}

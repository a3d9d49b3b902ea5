// What the home page's buttons do. The page shows first, and this is the next thing that it fetches.

import { loadMessages } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { asRefusal } from "../net/refusal.js";
import { onDemand } from "../page.js";
import { friendsSheet } from "./friends-sheet.js";
import { playAlone, soloPlan } from "./solo.js";
import { soloSheet } from "./solo-sheet.js";

export { showHowTo } from "../kit/how-to.js";
export { play } from "../kit/sound.js";

// Both ask about options, whose words come with a room's.
/** @type {(...details: Parameters<typeof soloSheet>) => unknown} */
export const openSoloSheet = (...details) => onDemand(loadMessages(), () => soloSheet(...details));
/** @type {(game: string) => unknown} */
export const hostFriends = (game) => onDemand(loadMessages(), () => friendsSheet(game));

/**
 * @param {string} game
 * @param {() => void} onChange Called when the choices for playing alone have changed.
 */
export async function deal(game, onChange) {
  const plan = soloPlan(game);
  await playAlone(game, plan).catch((error) => {
    const { isBadRequest, message: problem } = asRefusal(error);
    return isBadRequest ? openSoloSheet(game, onChange, { plan, problem }) : toast(problem);
  });
}

// Alone with bots, nobody else is kept waiting, so the game stands still while its rules are read.

import { onHowTo } from "../kit/how-to.js";
import { presentMembers } from "./members.js";

/** @import { Session } from "../net/session.js" */

/** @param {Session} session */
export function pauseForHowTo(session) {
  onHowTo(async (closed) => {
    const { now } = session;
    const people = presentMembers(now).filter(({ bot }) => !bot);
    if (now.phase !== "playing" || now.room.paused || !now.isHost || people.length > 1) return;
    const [paused] = await Promise.all([session.send({ type: "pause", paused: true }), closed]);
    if (paused && session.now.room.paused) session.send({ type: "pause", paused: false });
  });
}

// Alone with bots, nobody else is kept waiting, so a newcomer can take their time over the rules.

import { onHowTo } from "../kit/how-to.js";
import { t } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { recall, remember } from "../kit/storage.js";
import { isAlone } from "./line-up.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/** @param {Session} session */
export function giveTimeToRead(session) {
  const reading = `reading.${session.admission.code}`;
  let isOpen = false;
  const resume = () => {
    remember(reading, null);
    if (session.now.room.paused) session.send({ type: "pause", paused: false });
  };
  onHowTo(async (closed) => {
    const { now } = session;
    if (now.phase !== "playing" || now.room.paused || !isAlone(now)) return;
    isOpen = true;
    remember(reading, true);
    await Promise.all([session.send({ type: "pause", paused: true }), closed]);
    isOpen = false;
    resume();
  });
  session.on("update", (now) => {
    // The page was reloaded or closed while the rules were open.
    if (!isOpen && recall(reading)) resume();
    const key = `pointed.${now.room.game}`;
    if (!isClockHeld(now) || recall(key)) return;
    remember(key, true);
    toast(t("room.take_time"));
  });
}

/** Whether the clock waits for this player's first move. @param {Snapshot} now */
export function isClockHeld({ awaited, countdown, room }) {
  return awaited && !room.paused && countdown?.ticking === false;
}

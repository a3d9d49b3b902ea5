// Reaching a player who is not looking: the chime, the last seconds, the tab's title, the screen.

import { LAST_SECONDS } from "../kit/clock.js";
import { gameTitle } from "../kit/games.js";
import { t } from "../kit/messages.js";
import { announce } from "../kit/notices.js";
import { play } from "../kit/sound.js";
import { follow } from "./live.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { Countdown } from "../screen.d.ts" */

/** Whether the game is waiting for this player. @param {Snapshot} now */
const isDue = ({ awaited, room }) => awaited && !room.paused;

/** A screen marks its clock so while the player need do nothing, as when there is a show to watch. */
export const isUnhurried = () => !!document.querySelector("[data-unhurried]");

/** Whether this player should look up. @param {Snapshot} now */
export const isCalled = (now) => isDue(now) && !isUnhurried();

/** @param {Session} session */
export function followCues(session) {
  let wasCalled = false;
  let timer = 0;

  /** @param {Countdown} countdown */
  function tickDown(countdown) {
    const second = Math.min(LAST_SECONDS, Math.ceil(countdown.leftMs() / 1000) - 1);
    if (second < 1) return;
    const tick = () => {
      if (session.health !== "online" || isUnhurried()) return;
      // A countdown that was held after a pause is not there yet.
      if (countdown.leftMs() <= second * 1000) {
        play("tick");
        if (second === LAST_SECONDS) announce(t("clock.hurry", { count: second }));
      }
      tickDown(countdown);
    };
    // A little late, so that the clock has surely passed this second.
    timer = setTimeout(tick, countdown.leftMs() - second * 1000 + 20);
  }

  /** @param {Snapshot} now */
  function call(now) {
    const called = isCalled(now);
    if (called && !wasCalled) play("turn");
    wasCalled = called;
    const title = t("room.title", { game: gameTitle(now.room.game), code: now.room.code });
    document.title = called ? t("room.your_turn", { title }) : title;
  }

  session.on("update", (now) => {
    const { countdown } = now;
    clearTimeout(timer);
    if (isDue(now) && countdown?.ticking) tickDown(countdown);
  });
  const life = new AbortController();
  follow(session, (now) => now && call(now), life.signal);
  session.on("end", () => {
    clearTimeout(timer);
    life.abort();
  });
}

/**
 * Keep the screen on while the room is open. Plain HTTP has no wake lock, and a low battery refuses.
 * @param {Session} session
 */
export function stayAwake(session) {
  const life = new AbortController();
  const { signal } = life;
  /** @type {Promise<WakeLockSentinel | null | undefined>} */
  let lock = Promise.resolve(null);
  const request = () => {
    lock = lock.then((held) => {
      if (document.hidden || (held && !held.released)) return held;
      return navigator.wakeLock?.request("screen").catch(() => null);
    });
  };
  document.addEventListener("visibilitychange", request, { signal });
  // Safari refuses unless the page has just been tapped, which after a reload it has not.
  addEventListener("click", request, { signal });
  session.on("end", async () => {
    life.abort();
    (await lock)?.release();
  });
  request();
}

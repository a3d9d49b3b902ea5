// What the shared screen sounds like: the music for each moment, and the voice over it.

import { wakeAudio } from "../kit/sound.js";
import { narrator } from "../kit/speech.js";
import { recall } from "../kit/storage.js";
import { onShow } from "../play/stopping.js";
import { isUnhurried } from "../room/cues.js";
import { redraw } from "../room/live.js";
import { Band } from "../show/band.js";
import { createVoice } from "../show/voice.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { Mood } from "../screen.d.ts" */

const TURN_MS = 200;
const AHEAD_SECONDS = 0.7;
/** Anything shorter is a pause to look, and no deadline. */
const SHORTEST_CLOCK_MS = 6000;

/**
 * It must hear of an update before the screens do, which speak as they draw.
 * @param {Session} session
 */
export function soundtrack(session) {
  // Many televisions, and a Chromium that came here by a click, need no further touch.
  const audio = wakeAudio();
  const band = audio && new Band(audio);
  const voice = createVoice((isSpeaking) => band?.duck(isSpeaking));
  const isOn = () => audio?.state === "running" && !recall("no_music");
  narrator.say = (text) => (session.now.room.paused ? Promise.resolve() : voice.say(text));
  audio?.addEventListener("statechange", redraw);

  function conduct() {
    const { now } = session;
    if (!band || !now) return;
    const mood = moodOf(now);
    band.play(isOn() ? mood : null);
    const { currentTime } = audio;
    const clock = mood !== "calm" && mood !== "reveal" && urgentClock(now);
    const deadline = clock && {
      ends: currentTime + clock.leftMs() / 1000,
      seconds: clock.totalMs / 1000,
    };
    band.schedule(currentTime + AHEAD_SECONDS, deadline || null);
  }

  /** @type {Snapshot | undefined} */
  let before;
  session.on("update", (now) => {
    voice.nextUpdate();
    if (before && subjectOf(before) !== subjectOf(now)) voice.hush();
    const isWon = before?.phase === "playing" && now.phase === "finished" && now.room.scored;
    if (isWon && band && isOn()) voice.hold(1000 * band.flourish());
    before = now;
  });
  const timer = setInterval(conduct, TURN_MS);
  session.on("end", () => {
    clearInterval(timer);
    band?.play(null);
    voice.hush();
  });

  return { hush: voice.hush, isAsleep: () => audio?.state === "suspended" };
}

/** @type {(now: Snapshot) => Mood} */
function moodOf({ phase, room }) {
  return (phase === "playing" && !room.paused && onShow.mood?.()) || "calm";
}

/** @param {Snapshot} now */
function urgentClock({ countdown }) {
  const isRunning = countdown?.ticking && countdown.totalMs >= SHORTEST_CLOCK_MS;
  return isRunning && !isUnhurried() && countdown;
}

/**
 * When this changes, what was being said is out of date, or is what the host wants off the screen.
 * @param {Snapshot} now
 */
function subjectOf({ phase, room: { match, lesson, paused, family_safe, revision } }) {
  return [phase === "lobby", match, !lesson, paused, family_safe, revision].join();
}

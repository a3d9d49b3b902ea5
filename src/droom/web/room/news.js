// Saying what changed in the room itself: who came and went, and what the host did.

import { gameTitle } from "../kit/games.js";
import { t } from "../kit/messages.js";
import { announce, toast } from "../kit/notices.js";
import { isAway } from "../kit/players.js";
import { play } from "../kit/sound.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/** In a larger room, speaking of every arrival and reaction would drown out the game. */
export const CHATTY_ROOM = 12;
// Longer than a reload or a change of network takes.
const MISSED_AFTER_MS = 10_000;

/** @param {Session} session */
export function reportRoomNews(session) {
  /** @type {Snapshot | undefined} */
  let before;
  session.on("update", (now) => {
    if (before && before.room !== now.room) {
      reportSettings(before, now);
      if (now.room.members.length <= CHATTY_ROOM) {
        reportMembers(before, now);
        suggestStandIns(session, before);
      }
    }
    before = now;
  });
}

/**
 * @param {Snapshot} before
 * @param {Snapshot} now
 */
function reportSettings(
  { room: old, host: oldHost, phase: oldPhase },
  { room, host, isHost, phase },
) {
  const game = gameTitle(room.game);
  if (host && host.id !== oldHost?.id)
    toast(isHost ? t("news.you_host") : t("news.host", { name: host.name }));
  if (room.locked !== old.locked) announce(room.locked ? t("news.locked") : t("news.unlocked"));
  if (room.game !== old.game) announce(t("news.game", { game }));
  if (room.match !== old.match) announce(t("news.started", { game }));
  else if (phase === "lobby" && oldPhase === "playing") toast(t("news.ended"));
  else if (room.paused !== old.paused) announce(room.paused ? t("pause.title") : t("news.resumed"));
}

/**
 * @param {Snapshot} before
 * @param {Snapshot} now
 */
function reportMembers(before, now) {
  const present = (/** @type {Snapshot} */ { room }) =>
    new Map(room.members.filter((x) => !x.gone && x.claims === null).map((x) => [x.id, x]));
  const [were, are] = [present(before), present(now)];
  const playing = now.phase === "playing";
  for (const [id, { name, seat }] of were) {
    if (!are.has(id)) (playing && seat !== null ? toast : announce)(t("news.left", { name }));
  }
  for (const [id, { name, connected, stand_in, seat }] of are) {
    const old = were.get(id);
    if (!old) {
      announce(t("news.joined", { name }));
      if (!playing) play("pop");
    } else if (stand_in && !old.stand_in) toast(t("news.stand_in", { name }));
    else if (playing && seat !== null && id !== now.member && connected !== old.connected) {
      announce(connected ? t("news.back", { name }) : t("news.away", { name }));
    }
  }
}

/**
 * Tell the host what can be done about a player who has just dropped, if they stay away.
 * @param {Session} session
 * @param {Snapshot} before
 */
function suggestStandIns(session, before) {
  const absent = (/** @type {Snapshot} */ { players, phase }) =>
    players.filter((player) => phase === "playing" && isAway(player) && !player.gone);
  /** @type {(now: Snapshot, member: number | null) => boolean} */
  const isAbsent = (now, member) => absent(now).some((player) => player.member === member);
  for (const { member, name } of absent(session.now)) {
    if (isAbsent(before, member)) continue;
    setTimeout(() => {
      if (session.now.isHost && isAbsent(session.now, member)) toast(t("news.missed", { name }));
    }, MISSED_AFTER_MS);
  }
}

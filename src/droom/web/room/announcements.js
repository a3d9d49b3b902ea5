// Saying what changed in the room itself: who came and went, and what the host did.

import { gameTitle } from "../kit/games.js";
import { formatList, t } from "../kit/messages.js";
import { announce, forgetAnnouncements, toast } from "../kit/notices.js";
import { isAway } from "../kit/players.js";
import { play } from "../kit/sound.js";
import { noteVisit } from "../net/memberships.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */

/** In a larger room, speaking of every arrival and reaction would drown out the game. */
export const CHATTY_ROOM = 12;
// Longer than a reload or a change of network takes.
const MISSED_AFTER_MS = 10_000;
const GATHER_MS = 800;

/** @param {Session} session */
export function announceChanges(session) {
  /** @type {Snapshot | undefined} */
  let before;
  session.on("update", (now) => {
    if (before && before.room !== now.room) {
      if (isRevised(before, now)) forgetAnnouncements();
      reportHost(before, now);
      reportSettings(before, now);
      reportSeats(session, before);
      if (now.room.members.length <= CHATTY_ROOM) {
        reportMembers(before, now);
        suggestStandIns(session, before);
      }
    }
    if (now.room.deputy?.number !== before?.room.deputy?.number) reportDeputy(now);
    before = now;
  });
}

/** @param {Snapshot} now */
const ownerOf = ({ room }) => room.members.find((member) => member.owner);
/** @param {Snapshot} now */
const membersById = ({ room }) => new Map(room.members.map((member) => [member.id, member]));
/** @param {MemberInfo} [member] */
const isIn = (member) => !!member && !member.gone;
/**
 * Whether the host may have taken a name or an answer away.
 * @type {(before: Snapshot, now: Snapshot) => boolean}
 */
const isRevised = (before, now) => before.room.revision !== now.room.revision;

/** @type {(before: Snapshot, now: Snapshot) => void} */
function reportHost(before, now) {
  const { host, isHost } = now;
  if (!host || (host.id === before.host?.id && host.owner === before.host.owner)) return;
  const change = !host.owner ? "acting" : host.id === ownerOf(before)?.id ? "host_back" : "host";
  const names = { name: host.name, owner: ownerOf(now)?.name ?? "" };
  toast(t(`news.${change}${isHost ? ".you" : ""}`, names));
}

/**
 * An owner is the host again by the time that they connect, so they never see the change.
 * @param {Snapshot} now
 */
function reportDeputy({ room: { deputy, members }, me }) {
  if (!me?.owner || !deputy || deputy.member === me.id) return;
  const name = members.find(({ id }) => id === deputy.member)?.name;
  toast(name ? t("news.acted", { name }) : t("news.host_back.you"));
}

/** @type {(before: Snapshot, now: Snapshot) => void} */
function reportSettings({ room: old, phase: oldPhase }, { room, phase }) {
  const game = gameTitle(room.game);
  if (room.locked !== old.locked) announce(room.locked ? t("news.locked") : t("news.unlocked"));
  if (room.game !== old.game) announce(t("news.game", { game }));
  if (room.match !== old.match) announce(t("news.started", { game }));
  else if (phase === "lobby" && oldPhase === "playing") toast(t("news.ended"));
  else if (room.paused !== old.paused) announce(room.paused ? t("pause.title") : t("news.resumed"));
}

/**
 * What must be said however many people there are.
 * @type {(session: Session, before: Snapshot) => void}
 */
function reportSeats({ now, admission }, before) {
  const were = membersById(before);
  const wereLeavers = new Set(before.room.left.map(({ id }) => id));
  for (const { id, name, handovers = 0, claims, removed, alias } of now.room.members) {
    const old = were.get(id);
    if (id === now.member && id !== before.member) {
      noteVisit(admission.token, { handovers });
      toast(t("news.seat_given.you", { name }));
    } else if (old && handovers > (old.handovers ?? 0)) reportNewDevice(name);
    else if (!old && wereLeavers.has(id)) toast(t("news.back", { name }));
    if (old && removed && !old.removed && !now.isHost) toast(t("news.removed"));
    const isRenamed = id === now.member && id === before.member && old?.name !== name;
    if (isRenamed && !alias) toast(t("news.renamed.you", { name }));
    const wasAsking = id === now.member && id === before.member && old?.claims !== null;
    if (wasAsking && claims === null) toast(t("claim.over"));
  }
}

/** @type {string[]} */
const onNewDevices = [];

/** A group is confirmed one after another, and is one piece of news. @param {string} name */
function reportNewDevice(name) {
  if (onNewDevices.push(name) > 1) return;
  setTimeout(() => {
    const names = onNewDevices.splice(0);
    toast(t("news.seat_given", { names: formatList(names), count: names.length }));
  }, GATHER_MS);
}

/** @type {(before: Snapshot, now: Snapshot) => void} */
function reportMembers(before, now) {
  const [were, are] = [membersById(before), membersById(now)];
  const playing = now.phase === "playing";
  for (const { id, name, gone, claims } of were.values()) {
    const member = are.get(id);
    if (gone || claims !== null || isIn(member) || member?.removed) continue;
    // Only a seat in a game keeps a member on the list, with the reason that they went.
    if (member) toast(t("news.left", { name }));
    else if (!isRevised(before, now)) announce(t("news.gone", { name }));
  }
  for (const { id, name, gone, claims, connected, stand_in, seat } of are.values()) {
    const old = were.get(id);
    if (gone || claims !== null) continue;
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

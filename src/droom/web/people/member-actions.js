// What can be done about a member: by themselves, by the host, and by their new device.

import { askName } from "../forms/name-form.js";
import { confirmChoice, pick } from "../kit/dialog.js";
import { gameInfo } from "../kit/games.js";
import { t } from "../kit/messages.js";
import { isAway } from "../kit/players.js";
import { isPlaying, mayClaim, partnersOf, presentMembers } from "../room/line-up.js";
import { openTransfer } from "./devices.js";
import { pickPerson } from "./members.js";
import { askPartner } from "./pairing.js";
import { mayTakeIn, possiblePartners } from "./pairs.js";

/** @import { IconName } from "../kit/icons.js" */
/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */
/** @typedef {[IconName, string, () => unknown]} Action */
/** @typedef {(session: Session, member: MemberInfo) => Action | false} Finder False where it does not apply. */

const LEAVER = {
  gone: true,
  seat: null,
  host: false,
  owner: false,
  connected: false,
  bot: null,
  stand_in: null,
  claims: null,
};

/**
 * @param {Session} session
 * @param {MemberInfo} member
 */
export function actionsFor(session, member) {
  return findersFor(session, member)
    .map((find) => find(session, member))
    .filter((action) => action !== false);
}

/** @type {(session: Session, member: MemberInfo) => Finder[]} */
function findersFor({ now }, { id, gone, bot }) {
  if (id === now.member) return [rename, sit, share, part, changeDevice];
  if (!now.isHost) return [takeIn, part, claim];
  if (bot) return [remove];
  if (gone) return [rename, samePerson, remove];
  return [rename, sit, share, part, standIn, makeHost, samePerson, remove];
}

/**
 * The host also sees those who have left, since their names, points and drawings have not.
 * @param {Snapshot} now
 * @returns {MemberInfo[]}
 */
export function everyone(now) {
  const left = now.isHost ? now.room.left : [];
  return [...presentMembers(now), ...left.map((leaver) => ({ ...LEAVER, ...leaver }))];
}

/** @type {Finder} */
function rename(session, { id: member, name: current }) {
  const title = member === session.now.member ? t("name.change") : t("host.rename");
  const send = (/** @type {string} */ name) => session.send({ type: "rename", name, member });
  return ["pencil", title, () => askName(title, t("name.save"), send, current)];
}

/** @type {Finder} */
function sit(session, { id: member, out, seat, host }) {
  const { phase, room } = session.now;
  if ((phase === "playing" && seat !== null) || (host && room.host_reviews)) return false;
  const send = () => session.send({ type: "sit_out", out: !out, member });
  return out ? ["person", t("seat.down"), send] : ["eye", t("seat.out"), send];
}

/** @type {Finder} */
function share(session, member) {
  const ask = () => askPartner(session, member);
  return possiblePartners(member, session.now).length > 0 && ["people", t("pair.share"), ask];
}

/** @type {Finder} */
function takeIn(session, member) {
  const { now } = session;
  const send = () => session.send({ type: "pair", member: member.id, partner: now.member });
  return mayTakeIn(member, now) && ["people", t("pair.take_in"), send];
}

/** @type {Finder} */
function part(session, member) {
  const { now } = session;
  const partners = partnersOf(member, now);
  const isTheirs = [member, ...partners].some(({ id }) => id === now.member);
  if (!partners.length || isPlaying(member, now) || !(isTheirs || now.isHost)) return false;
  const send = () => session.send({ type: "pair", member: member.id, partner: null });
  return ["minus", t("pair.part"), send];
}

/** The name that the room knew first stays. @type {Finder} */
function samePerson(session, member) {
  const { now } = session;
  const mayMerge = (/** @type {MemberInfo} */ one) =>
    !one.bot && (now.me?.owner || one.id !== now.member);
  const isAlike = (/** @type {MemberInfo} */ { name }) =>
    Number(name.startsWith(member.name) || member.name.startsWith(name));
  const others = everyone(now)
    .filter((one) => one.id !== member.id && mayMerge(one))
    .filter((one) => !(isPlaying(one, now) && isPlaying(member, now)))
    .sort((one, other) => isAlike(other) - isAlike(one));
  async function merge() {
    const title = t("same.title", { name: member.name });
    const people = others.map(({ id, name }) => ({ member: id, name }));
    const chosen = await pickPerson({ title, text: t("same.hint"), people });
    const other = others.find(({ id }) => id === chosen);
    if (!other) return;
    const [first, copy] = other.id < member.id ? [other, member] : [member, other];
    const names = { name: first.name, copy: copy.name };
    const question = { title: t("same.ask", names), text: t("same.text", names) };
    if (await confirmChoice({ ...question, confirm: t("same.confirm") }))
      session.send({ type: "same_person", member: copy.id, same_as: first.id });
  }
  return others.length > 0 && ["copy", t("same.label"), merge];
}

/** @type {Finder} */
function changeDevice(session) {
  return ["phone", t("transfer.title"), () => openTransfer(session)];
}

/** @type {Finder} */
function claim(session, member) {
  const ask = () => session.send({ type: "claim", member: member.id });
  return mayClaim(member, session.now) && ["phone", t("claim.ask", { name: member.name }), ask];
}

/** @type {Finder} */
function standIn(session, { id: member, stand_in, seat }) {
  const { phase, room, players } = session.now;
  if (phase !== "playing" || seat === null) return false;
  if (stand_in) {
    const giveBack = () => session.send({ type: "stand_in", member, level: null });
    return ["again", t("host.give_back"), giveBack];
  }
  const { levels } = gameInfo(room.game);
  const choices = levels.map((value) => ({ value, label: t(`level.${value}`) }));
  const title = t("host.stand_in");
  const question = { title, body: t("host.stand_in_text"), choices, columns: levels.length };
  async function seatBot() {
    const level = levels.length > 1 ? await pick(question) : levels[0];
    if (level) session.send({ type: "stand_in", member, level });
  }
  return isAway(players[seat]) && ["bot", title, seatBot];
}

/** @type {Finder} */
function makeHost(session, { id: member, name, connected, no_device }) {
  const confirm = t("host.hand_over");
  const question = {
    title: t("host.hand_over_title", { name }),
    text: t("host.hand_over_text"),
    confirm,
  };
  const handOver = async () =>
    (await confirmChoice(question)) && session.send({ type: "make_host", member });
  return !!session.now.me?.owner && connected && !no_device && ["crown", confirm, handOver];
}

/** @type {Finder} */
function remove(session, { id: member, name, bot, owner }) {
  const confirm = t("host.remove");
  const question = {
    title: t("host.remove_title", { name }),
    text: t("host.remove_text"),
    confirm,
  };
  const isHarmless = bot && session.now.phase !== "playing";
  const send = async () =>
    (isHarmless || (await confirmChoice(question))) && session.send({ type: "remove", member });
  return !owner && ["trash", confirm, send];
}

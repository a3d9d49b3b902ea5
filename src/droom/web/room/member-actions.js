// What can be done about a member: by themselves, by the host, and by their new device.

import { askName } from "../forms/name-form.js";
import { confirmChoice, pick } from "../kit/dialog.js";
import { gameInfo } from "../kit/games.js";
import { t } from "../kit/messages.js";
import { openTransfer } from "./devices.js";
import { mayClaim } from "./line-up.js";

/** @import { IconName } from "../kit/icons.js" */
/** @import { Session } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */
/** @typedef {[IconName, string, () => unknown]} Action */
/** @typedef {(session: Session, member: MemberInfo) => Action | false} Finder False where it does not apply. */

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
  if (id === now.member) return [rename, sit, changeDevice];
  if (!now.isHost) return [claim];
  return gone || bot ? [remove] : [rename, sit, standIn, makeHost, remove];
}

/** @param {Session} session */
export function addPerson(session) {
  const add = (/** @type {string} */ name) => session.send({ type: "add_person", name });
  askName(t("people.add"), t("people.add_button"), add, "");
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
function changeDevice(session) {
  return ["phone", t("transfer.title"), () => openTransfer(session)];
}

/** @type {Finder} */
function claim(session, member) {
  const ask = () => session.send({ type: "claim", member: member.id });
  return mayClaim(member, session.now) && ["phone", t("claim.ask", { name: member.name }), ask];
}

/** @type {Finder} */
function standIn(session, { id: member, stand_in, connected, seat }) {
  const { phase, room } = session.now;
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
  return !connected && seat !== null && phase === "playing" && ["bot", title, seatBot];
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

// Everyone in the room, and what can be done about each of them.

import { askName } from "../forms/name-form.js";
import { menuButton } from "../forms/rows.js";
import { avatar } from "../kit/avatar.js";
import { confirmChoice, pick } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { gameInfo } from "../kit/games.js";
import { t } from "../kit/messages.js";
import { openTransfer } from "./devices.js";
import { openLiveDialog } from "./live.js";
import { describeMember, memberRow, presentMembers } from "./members.js";

/** @import { IconName } from "../kit/icons.js" */
/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */
/** @typedef {[IconName, string, () => unknown]} Deed */

/** @param {Session} session */
export function openPeople(session) {
  openLiveDialog(session, { title: t("people.title") }, (now) => [
    now.isHost && h("p.soft", null, t("people.hint")),
    h(
      "ul.shell-people",
      null,
      presentMembers(now).map((member) => memberRow(member, now, (id) => openMember(session, id))),
    ),
  ]);
}

/**
 * @param {Session} session
 * @param {number} id
 */
export function openMember(session, id) {
  const find = (/** @type {Snapshot} */ now) => presentMembers(now).find((x) => x.id === id);
  const name = find(session.now)?.name;
  if (name === undefined) return;
  openLiveDialog(session, { title: name }, (now, close) => {
    const member = find(now);
    if (!member) return h("p", null, t("news.left", { name }));
    const deeds = id === now.member ? ownDeeds(session, member) : hostDeeds(session, member);
    const buttons = deeds.map(([picture, label, act]) =>
      menuButton(picture, label, () => {
        close();
        act();
      }),
    );
    const face = avatar({ member: id, bot: member.bot });
    return [
      h("p.shell-aside", null, face, describeMember(member, now) || t("member.playing")),
      buttons,
    ];
  });
}

/**
 * @param {Session} session
 * @param {MemberInfo} me
 * @returns {Deed[]}
 */
function ownDeeds(session, me) {
  const rename = (/** @type {string} */ name) => session.send({ type: "rename", name });
  return [
    ["pencil", t("name.change"), () => askName(t("name.change"), t("name.save"), rename, me.name)],
    ["phone", t("transfer.title"), () => openTransfer(session.admission)],
  ];
}

/**
 * @param {Session} session
 * @param {MemberInfo} other
 */
function hostDeeds(session, { id: member, name, bot, stand_in, connected, seat }) {
  const { isHost, phase } = session.now;
  /** @type {Deed[]} */
  const deeds = [];
  if (!isHost) return deeds;
  if (!bot && connected) {
    deeds.push(["crown", t("host.hand_over"), () => session.send({ type: "make_host", member })]);
  }
  if (stand_in) {
    const giveBack = () => session.send({ type: "stand_in", member, level: null });
    deeds.push(["person", t("host.give_back"), giveBack]);
  } else if (!bot && !connected && seat !== null && phase === "playing") {
    deeds.push(["bot", t("host.stand_in"), () => seatStandIn(session, member)]);
  }
  const remove = async () => {
    const question = {
      title: t("host.remove_title", { name }),
      text: t("host.remove_text"),
      confirm: t("host.remove"),
    };
    const harmless = bot && phase !== "playing";
    if (harmless || (await confirmChoice(question))) session.send({ type: "remove", member });
  };
  deeds.push(["trash", t("host.remove"), remove]);
  return deeds;
}

/**
 * @param {Session} session
 * @param {number} member
 */
async function seatStandIn(session, member) {
  const { levels } = gameInfo(session.now.room.game);
  const choices = levels.map((value) => ({ value, label: t(`level.${value}`) }));
  const question = { title: t("host.stand_in"), body: t("host.stand_in_text"), choices };
  const level = levels.length > 1 ? await pick({ ...question, columns: levels.length }) : levels[0];
  if (level) session.send({ type: "stand_in", member, level });
}

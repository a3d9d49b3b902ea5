// Everyone in the room, and the sheet for one of them.

import { menuButton } from "../forms/rows.js";
import { avatar } from "../kit/avatar.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/messages.js";
import { mayClaim, presentMembers } from "./line-up.js";
import { openLiveDialog } from "./live.js";
import { actionsFor, addPerson } from "./member-actions.js";
import { describeMember, memberRow } from "./members.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/** @param {Session} session */
export function openPeople(session) {
  openLiveDialog(session, { title: t("people.title") }, (now) => {
    const members = listed(now);
    const rows = members.map((member) => memberRow(member, now, (id) => openMember(session, id)));
    return [
      now.isHost && h("p.soft", null, t("people.hint")),
      members.some((member) => mayClaim(member, now)) && h("p.soft", null, t("people.claim_hint")),
      h("ul.shell-people", null, rows),
      now.isHost && [
        menuButton("plus", t("people.add"), () => addPerson(session)),
        h("p.soft", null, t("people.add_hint")),
      ],
    ];
  });
}

/**
 * The host also sees those who have left, since their drawings may still need removing.
 * @param {Snapshot} now
 */
function listed(now) {
  const left = now.room.members.filter(({ gone, removed, bot }) => gone && !removed && !bot);
  return [...presentMembers(now), ...(now.isHost ? left : [])];
}

/**
 * @param {Session} session
 * @param {number} id
 */
export function openMember(session, id) {
  const find = (/** @type {Snapshot} */ now) => listed(now).find((member) => member.id === id);
  const name = find(session.now)?.name;
  if (name === undefined) return;
  openLiveDialog(session, { title: name }, (now, close) => {
    const member = find(now);
    if (!member) return h("p", null, t("refusal.no_such_member"));
    const buttons = actionsFor(session, member).map(([picture, label, act]) =>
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

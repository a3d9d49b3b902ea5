// Everyone in the room, and the sheet for one of them.

import { menuButton } from "../forms/rows.js";
import { avatar } from "../kit/avatar.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/messages.js";
import { mayClaim, partnersOf } from "../room/line-up.js";
import { openLiveDialog } from "../room/live.js";
import { actionsFor, everyone } from "./member-actions.js";
import { describeMember, memberRow } from "./members.js";
import { addPeople } from "./pairing.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/** @param {Session} session */
export function openPeople(session) {
  openLiveDialog(session, { title: t("people.title") }, (now) => {
    const members = everyone(now);
    const rows = members.map((member) => memberRow(member, now, (id) => openMember(session, id)));
    return [
      now.isHost && h("p.soft", null, t("people.hint")),
      members.some((member) => mayClaim(member, now)) && h("p.soft", null, t("people.claim_hint")),
      h("ul.shell-people", null, rows),
      now.isHost && menuButton("plus", t("people.add"), () => addPeople(session)),
    ];
  });
}

/**
 * @param {Session} session
 * @param {number} id
 */
export function openMember(session, id) {
  const find = (/** @type {Snapshot} */ now) => everyone(now).find((member) => member.id === id);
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
    const turnTo = (/** @type {number} */ other) => {
      close();
      openMember(session, other);
    };
    const partners = partnersOf(member, now).map((other) => memberRow(other, now, turnTo));
    const face = avatar({ member: id, bot: member.bot });
    return [
      h("p.shell-aside", null, face, describeMember(member, now, false) || t("member.playing")),
      partners.length > 0 && h("ul.shell-people", null, partners),
      buttons,
    ];
  });
}

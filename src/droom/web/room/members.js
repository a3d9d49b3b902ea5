// How a member looks in a list.

import { avatar } from "../kit/avatar.js";
import { fill, h, personName, setAttributes } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { syncList } from "../kit/list.js";
import { t } from "../kit/messages.js";

/** @import { Snapshot } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */

/**
 * Those in the room, seated first, without anyone who has left or only asks for a seat.
 * @param {Snapshot} now
 */
export function presentMembers({ room }) {
  return room.members
    .filter(({ gone, claims }) => !gone && claims === null)
    .sort((a, b) => (a.seat ?? room.members.length) - (b.seat ?? room.members.length));
}

/**
 * Keep `list` showing `members`. The host can tap anyone, and everyone can tap themselves.
 * @param {HTMLElement} list
 * @param {MemberInfo[]} members
 * @param {Snapshot} now
 * @param {(member: number) => void} [manage]
 */
export function syncMembers(list, members, now, manage) {
  const tappable = (/** @type {number} */ id) => manage && (now.isHost || id === now.member);
  syncList(list, members, {
    key: ({ id }) => `${id} ${tappable(id)}`,
    create({ id, bot }) {
      const parts = [avatar({ member: id, bot }), h("span.shell-member-text")];
      const card = tappable(id)
        ? h(
            "button.shell-member",
            { onclick: () => manage?.(id), "aria-haspopup": "dialog" },
            parts,
          )
        : h("div.shell-member", null, parts);
      return h("li", null, card);
    },
    update(row, member) {
      const away = !member.connected && !member.bot;
      setAttributes(row, { class: { "shell-away": away, "shell-me": member.id === now.member } });
      const crown = member.host && h("span.shell-crown", null, icon("crown"));
      const status = h("small", null, describeMember(member, now));
      fill(
        /** @type {Element} */ (row.querySelector(".shell-member-text")),
        crown,
        personName(member.name),
        " ",
        status,
      );
    },
  });
}

/**
 * "You · Host".
 * @param {MemberInfo} member
 * @param {Snapshot} now
 */
export function describeMember({ id, host, bot, stand_in, connected, seat }, now) {
  const facts = [
    id === now.member && t("member.you"),
    host && t("member.host"),
    bot && t("member.bot", { level: t(`level.${bot}`) }),
    !bot && !connected && t("member.away"),
    stand_in && t("member.stand_in"),
    seat === null && t("member.watching"),
  ];
  return facts.filter(Boolean).join(" · ");
}

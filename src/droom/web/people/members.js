// How a member looks in a list.

import { avatar } from "../kit/avatar.js";
import { pick } from "../kit/dialog.js";
import { h, personName } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { formatList, t } from "../kit/messages.js";
import { mayClaim, partnersOf, playsNext } from "../room/line-up.js";
import { mayTakeIn } from "./pairs.js";

/** @import { Snapshot } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */
/** @import { Player } from "../screen.d.ts" */

/**
 * A member's row, which is a button for anyone who can do something about them.
 * @param {MemberInfo} member
 * @param {Snapshot} now
 * @param {(member: number) => void} [manage]
 * @param {Player} [seat] Given where the row is for all who share the member's seat.
 */
export function memberRow(member, now, manage, seat) {
  const { id, name, bot, host, connected, gone } = member;
  const parts = [
    avatar(seat ?? { member: id, bot }),
    h(
      "span.shell-member-text",
      null,
      host && h("span.shell-crown", null, icon("crown")),
      personName(seat?.name ?? name),
      " ",
      h("small", null, describeMember(member, now, !seat)),
    ),
  ];
  const isMine = id === now.member || partnersOf(member, now).some((one) => one.id === now.member);
  const card =
    manage && (now.isHost || isMine || mayClaim(member, now) || mayTakeIn(member, now))
      ? h("button.shell-member", { onclick: () => manage(id), "aria-haspopup": "dialog" }, parts)
      : h("div.shell-member", null, parts);
  const marks = { "shell-away": gone || (!connected && !bot), "shell-me": id === now.member };
  return h("li", { key: id, class: marks }, card);
}

/**
 * Ask for one of some people, by face and name. Resolves their id, or null if it is closed.
 * @param {object} question
 * @param {string} question.title
 * @param {string} question.text
 * @param {({ member: number, name: string } & Partial<Player>)[]} question.people
 * @param {{ value: number | null, label: string }[]} [question.others] Choices that are nobody.
 */
export function pickPerson({ title, text, people, others = [] }) {
  const choices = people.map((person) => ({
    value: person.member,
    label: [avatar(person), personName(person.name)],
  }));
  const last = others.map((other) => ({ ...other, className: "quiet" }));
  const look = { body: h("p.soft", null, text), columns: 2, className: "shell-pick-person" };
  return pick({ title, choices: [...choices, ...last], ...look });
}

/**
 * "You · Host".
 * @param {MemberInfo} member
 * @param {Snapshot} now
 */
export function describeMember(member, now, withPartners = true) {
  const { id, host, owner, bot, stand_in, connected, gone, no_device, alias } = member;
  if (gone) return t("member.gone");
  const partners = withPartners ? partnersOf(member, now).map(({ name }) => name) : [];
  const isAway = !bot && !connected;
  const facts = [
    id === now.member && t("member.you"),
    host ? t(owner ? "member.host" : "member.acting") : owner && t("member.owner"),
    alias && t("member.alias", { alias }),
    bot && t("member.bot", { level: t(`level.${bot}`) }),
    partners.length
      ? t("member.with", { names: formatList(partners) })
      : no_device && t("member.no_device"),
    isAway && t("member.away"),
    stand_in && t("member.stand_in"),
    !playsNext(member, now) && !isAway && t("member.watching"),
    now.room.members.some(({ claims }) => claims === id) && t("member.claimed"),
  ];
  return facts.filter(Boolean).join(" · ");
}

// What the lobby and the end panel both say and offer before the next game.

import { h } from "../kit/dom.js";
import { gameTitle } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { formatList, t } from "../kit/messages.js";
import { nextLineUp } from "../room/line-up.js";

/** @import { Session, Snapshot } from "../net/session.js" */

const MOST_NAMED = 3;

/**
 * "Bo and Cy sit out the next game."
 * @param {Snapshot} now
 */
export function whoSitsOut(now) {
  const { sittingOut } = nextLineUp(now);
  const count = sittingOut.length;
  if (!count) return null;
  const isMe = sittingOut.some(({ id }) => id === now.member);
  if (isMe) return count > 1 ? t("seat.you_and", { count: count - 1 }) : t("seat.you_next");
  if (count > MOST_NAMED) return t("seat.many_next", { count });
  return t("seat.next", { count, names: formatList(sittingOut.map(({ name }) => name)) });
}

/**
 * The host's one tap that gives everyone a seat.
 * @param {Session} session
 * @param {Snapshot} now
 */
export function offerButton(session, { room, isHost }) {
  const { offer, game } = room;
  if (!offer || !isHost) return null;
  const onclick = () => session.send({ type: "configure", ...offer });
  return h(
    "button.button.primary.shell-offer",
    { onclick },
    h("span", null, t("offer.title")),
    " ",
    h("small", null, t("offer.tables", { game: gameTitle(game) })),
  );
}

/**
 * Sit out, or sit down again, for this member.
 * @param {Session} session
 * @param {Snapshot} now
 */
export function sitButton(session, { me, room }) {
  if (!me || me.claims !== null || (me.host && room.host_reviews)) return null;
  const onclick = () => session.send({ type: "sit_out", out: !me.out });
  return h(
    "button.button.quiet.shell-sit",
    { onclick },
    me.out ? [icon("person"), t("seat.down")] : [icon("eye"), t("seat.out")],
  );
}

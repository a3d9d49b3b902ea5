// What the lobby and the end panel both say and offer before the next game.

import { h } from "../kit/dom.js";
import { gameTitle } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { formatList, t } from "../kit/messages.js";
import { awaitedHost, nextLineUp } from "../room/line-up.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */

const MOST_NAMED = 4;

/**
 * Who sits out the next game; and for whoever starts it, who is away.
 * @param {Snapshot} now
 */
function whoIsMissing(now) {
  const { playing, sittingOut, unpaired, away } = nextLineUp(now);
  const dropped = playing.filter(({ connected, bot }) => !connected && !bot);
  const isMe = sittingOut.some(({ id }) => id === now.member);
  const count = sittingOut.length - 1;
  const mine = count > 0 ? t("seat.you_and", { count }) : t("seat.you_next");
  return [
    isMe ? mine : about(sittingOut, "seat.next", "seat.many_next"),
    about(unpaired, "seat.unpaired", "seat.many_unpaired"),
    now.isHost &&
      about(
        away.filter(({ out }) => !out),
        "seat.away",
        "seat.many_away",
      ),
    now.isHost && about(dropped, "seat.dropped", "seat.many_dropped"),
  ];
}

/** @type {(members: MemberInfo[], few: string, many: string) => string | false} */
function about(members, few, many) {
  const count = members.length;
  const names = formatList(members.map(({ name }) => name));
  return count > 0 && t(count > MOST_NAMED ? many : few, { count, names });
}

/**
 * Who sits out and what is waited for; and for the host, Start beside the way to seat everyone.
 * @param {Session} session
 * @param {Snapshot} now
 * @param {Child[]} notes
 * @param {{ label: Child, onclick: () => unknown, isBusy: unknown }} start
 */
export function startControls(session, now, notes, { label, onclick, isBusy }) {
  const { offer, game } = now.room;
  const said = [
    ...whoIsMissing(now).map((note) => note && h("span.shell-missing", null, note, " ")),
    ...notes.map((note) => note && h("span", null, note, " ")),
  ];
  const isShort = now.phase === "lobby" && missingPlayers(now) > 0;
  const start = { class: { primary: !offer && !isShort }, "aria-disabled": isBusy, onclick };
  const inTeams =
    offer &&
    h(
      "button.button.primary.shell-offer",
      { onclick: () => session.send({ type: "configure", ...offer }) },
      h("span", null, t("offer.title")),
      " ",
      h("small", null, t("offer.tables", { game: gameTitle(game) })),
    );
  return [
    h("p.shell-start-status", null, said),
    now.isHost && h("div.shell-go", null, inTeams, h("button.button.large", start, label)),
  ];
}

/**
 * What the start is waiting for; nothing, if it is only this host's tap.
 * @param {Snapshot} now
 */
export function lobbyStatus(now) {
  const count = missingPlayers(now);
  if (!count || !now.host?.connected) return awaitedHost(now, "lobby.waiting");
  return now.isHost ? t("lobby.add_more", { count }) : t("lobby.need_more", { count });
}

/** @param {Snapshot} now */
export function missingPlayers(now) {
  return Math.max(0, now.room.min_seats - now.players.length);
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

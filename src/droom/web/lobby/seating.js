// Who will play: the shell's list of seats, the game's own panel, and the bots to add.

import { h } from "../kit/dom.js";
import { gameInfo } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { keep, render } from "../kit/render.js";
import { onDemand } from "../page.js";
import { memberRow } from "../people/members.js";
import { possiblePartners } from "../people/pairs.js";
import { needsPartner, nextLineUp, presentMembers } from "../room/line-up.js";
import { keepView } from "../room/views.js";
import { addPeople, gamePanel, loadedGame, manage } from "./game-panel.js";
import { sitButton } from "./next-game.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */
/** @import { View } from "../room/views.js" */

/** A phone shows one row of empty seats, so that the bots to add stay in sight. */
const MOST_EMPTY_SEATS = { player: 3, tv: 4 };
/** More people than this are listed by name alone. */
const CROWD = { player: 9, tv: 8 };
/** A phone lists a class whole. The rest of a larger crowd is a tap away. */
const MOST_LISTED = { player: 32, tv: Infinity };
/** A room that meets every week gathers names. */
const MOST_AWAY = 6;

/**
 * @param {Session} session
 * @param {Snapshot} now
 */
export function seating(session, now) {
  const build = loadedGame(now.room.game)?.lobbyPanel;
  return keepView(`seating ${build && now.room.game}`, now, () =>
    seatingView(session, build && gamePanel(session, build)),
  );
}

/**
 * @param {Session} session
 * @param {ReturnType<typeof gamePanel>} [panel]
 * @returns {View}
 */
function seatingView(session, panel) {
  const node = h("section.shell-seating");
  const { mode, isScreen } = session;
  const tap = isScreen ? undefined : (/** @type {number} */ id) => manage(session, id);

  const showAll = () => onDemand(import("../people/people.js"), (all) => all.openPeople(session));

  const pairUp = () => onDemand(import("../people/pairing.js"), (all) => all.pairUp(session));

  /** @type {(rows: HTMLElement[], most?: number) => HTMLElement} */
  function crowd(rows, most = MOST_LISTED[mode]) {
    const isMe = (/** @type {HTMLElement} */ row) => Number(row.matches(".shell-me"));
    const listed = [...rows].sort((a, b) => isMe(b) - isMe(a)).slice(0, most);
    const count = rows.length - listed.length;
    const words = t("lobby.more", { count });
    const more = isScreen ? words : h("button.button.quiet", { onclick: showAll }, words);
    return h("ul.shell-crowd", null, listed, count > 0 && h("li", null, more));
  }

  /** @type {(title: string, members: MemberInfo[], now: Snapshot, most?: number) => Child} */
  function bench(title, members, now, most) {
    const rows = members.map((member) => memberRow(member, now, tap));
    const list = crowd(rows, most);
    return members.length > 0 && h("div.shell-bench", { key: title }, h("h3", null, title), list);
  }

  /** @type {(playing: MemberInfo[], now: Snapshot) => Child} */
  function seats(playing, now) {
    const rows = now.players.flatMap((player, seat) => {
      const { me } = now;
      const member = me?.seat === seat ? me : playing.find(({ id }) => id === player.member);
      return member ? memberRow(member, now, tap, player) : [];
    });
    if (rows.length > CROWD[mode]) return crowd(rows);
    const length = Math.min(now.room.max_seats, MOST_EMPTY_SEATS[mode]) - rows.length;
    const chairs = Array.from({ length }, () => h("span.shell-empty-seat", null, icon("person")));
    return h(
      "div.shell-seats",
      null,
      h("ul", null, rows),
      h("div", { "aria-hidden": true }, chairs),
    );
  }

  /**
   * In a tournament they have seats, but still sit out its games on the screen.
   * @param {Snapshot} now
   */
  function pairingOffer(now) {
    const left = presentMembers(now).filter(needsPartner);
    if (!left.length || !possiblePartners(left[0], now).length) return null;
    const label = [icon("people"), t("pair.offer", { count: left.length, name: left[0].name })];
    return h("button.button.shell-pairing", { onclick: pairUp }, label);
  }

  /** @param {Snapshot} now */
  function update(now) {
    const { playing, sittingOut, unpaired, away, watching } = nextLineUp(now);
    const tally = { count: now.players.length, most: now.room.max_seats };
    const add = { onclick: () => addPeople(session) };
    render(
      node,
      h(
        "header",
        null,
        h("h2", null, t("lobby.players"), " ", h("span.chip", null, t("lobby.seats", tally))),
        sitButton(session, now),
      ),
      !panel?.replacesPlayers && seats(playing, now),
      bench(t("lobby.unpaired"), unpaired, now),
      now.isHost && !panel?.replacesPlayers && pairingOffer(now),
      now.isHost && tally.count < tally.most && botButtons(session, now.room.game),
      now.isHost &&
        !panel?.replacesPlayers &&
        h("button.button.quiet.shell-add-people", add, icon("plus"), t("people.add")),
      panel && keep(panel.node),
      now.isHost && panel?.replacesPlayers && pairingOffer(now),
      bench(t("lobby.sitting_out"), sittingOut, now),
      bench(t("lobby.watchers"), watching, now),
      bench(t("member.away"), away, now, MOST_AWAY),
    );
    panel?.update(now);
  }

  return { node, update };
}

/**
 * @param {Session} session
 * @param {string} game
 */
function botButtons(session, game) {
  const { levels } = gameInfo(game);
  const buttons = levels.map((level) => {
    const name = t(`level.${level}`);
    const onclick = () => session.send({ type: "add_bot", level });
    if (levels.length === 1)
      return h("button.button.quiet", { onclick }, icon("bot"), t("lobby.add_bot"));
    const label = t("lobby.add_level", { level: name });
    return h("button.button.quiet", { onclick, "aria-label": label }, icon("plus"), name);
  });
  return h(
    "div.shell-add-bots",
    { role: "group", "aria-label": t("lobby.add_bot") },
    levels.length > 1 && h("span.display", null, icon("bot"), " ", t("solo.bots")),
    buttons,
  );
}

// Who will play: the shell's list of seats, the game's own panel, and the bots to add.

import { h } from "../kit/dom.js";
import { gameInfo } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { keep, render } from "../kit/render.js";
import { onDemand } from "../page.js";
import { nextLineUp } from "../room/line-up.js";
import { memberRow } from "../room/members.js";
import { keepView } from "../room/views.js";
import { gamePanel, loadedGame, manage } from "./game-panel.js";
import { sitButton } from "./next-game.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */
/** @import { View } from "../room/views.js" */

/** A phone shows one row of empty seats, so that the bots to add stay in sight. */
const MOST_EMPTY_SEATS = { player: 3, tv: 6 };
/** More people than this are listed by name alone. */
const CROWD = { player: 9, tv: 15 };
/** A phone lists a class whole. The rest of a larger crowd is a tap away. */
const MOST_LISTED = { player: 32, tv: Infinity };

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

  const showAll = () => onDemand(import("../room/people.js"), (all) => all.openPeople(session));

  /** @type {(members: MemberInfo[], now: Snapshot) => HTMLElement} */
  function crowd(members, now) {
    const isMe = (/** @type {MemberInfo} */ { id }) => Number(id === now.member);
    const listed = [...members].sort((a, b) => isMe(b) - isMe(a)).slice(0, MOST_LISTED[mode]);
    const count = members.length - listed.length;
    const more = h("button.button.quiet", { onclick: showAll }, t("lobby.more", { count }));
    const rows = listed.map((member) => memberRow(member, now, tap));
    return h("ul.shell-crowd", null, rows, count > 0 && h("li", null, more));
  }

  /** @type {(title: string, members: MemberInfo[], now: Snapshot) => Child} */
  function bench(title, members, now) {
    const list = crowd(members, now);
    return members.length > 0 && h("div.shell-bench", { key: title }, h("h3", null, title), list);
  }

  /** @type {(playing: MemberInfo[], now: Snapshot) => Child} */
  function seats(playing, now) {
    if (playing.length > CROWD[mode]) return crowd(playing, now);
    const length = Math.min(now.room.max_seats, MOST_EMPTY_SEATS[mode]) - playing.length;
    const chairs = Array.from({ length }, () => h("span.shell-empty-seat", null, icon("person")));
    return h(
      "div.shell-seats",
      null,
      h(
        "ul",
        null,
        playing.map((member) => memberRow(member, now, tap)),
      ),
      h("div", { "aria-hidden": true }, chairs),
    );
  }

  /** @param {Snapshot} now */
  function update(now) {
    const { playing, sittingOut, watching } = nextLineUp(now);
    const tally = { count: playing.length, most: now.room.max_seats };
    render(
      node,
      h(
        "header",
        null,
        h("h2", null, t("lobby.players"), " ", h("span.chip", null, t("lobby.seats", tally))),
        sitButton(session, now),
      ),
      !panel?.replacesPlayers && seats(playing, now),
      now.isHost && tally.count < tally.most && botButtons(session, now.room.game),
      panel && keep(panel.node),
      bench(t("lobby.sitting_out"), sittingOut, now),
      bench(t("lobby.watchers"), watching, now),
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

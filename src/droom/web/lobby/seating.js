// Who will play: the shell's list of seats, the game's own panel, and the bots to add.

import { h } from "../kit/dom.js";
import { gameInfo } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { keep, render } from "../kit/render.js";
import { memberRow, presentMembers } from "../room/members.js";
import { keepView } from "../room/views.js";
import { gamePanel, loadedGame, manage } from "./game-panel.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */
/** @import { View } from "../room/views.js" */

const MOST_EMPTY_SEATS = 6;
const CROWD = 18;

/**
 * @param {Session} session
 * @param {Snapshot} now
 * @param {"player" | "tv"} mode
 */
export function seating(session, now, mode) {
  const build = loadedGame(now.room.game)?.lobbyPanel;
  return keepView(`seating ${build && now.room.game}`, now, () =>
    seatingView(session, mode, build && gamePanel(session, mode, build)),
  );
}

/**
 * @param {Session} session
 * @param {"player" | "tv"} mode
 * @param {ReturnType<typeof gamePanel>} [panel]
 * @returns {View}
 */
function seatingView(session, mode, panel) {
  const node = h("section.shell-seating");
  const tap = mode === "player" ? (/** @type {number} */ id) => manage(session, id) : undefined;

  /** @param {Snapshot} now */
  function update(now) {
    const count = now.players.length;
    const most = gameInfo(now.room.game).max_seats;
    const row = (/** @type {MemberInfo} */ member) => memberRow(member, now, tap);
    const seated = presentMembers(now).filter(({ seat }) => seat !== null);
    const bench = presentMembers(now).filter(({ seat }) => seat === null);
    const chairs = Array.from({ length: Math.min(most, MOST_EMPTY_SEATS) - count }, () =>
      h("span.shell-empty-seat", null, icon("person")),
    );
    render(
      node,
      h(
        "h2",
        null,
        t("lobby.players"),
        " ",
        h("span.chip", null, t("lobby.seats", { count, most })),
      ),
      !panel?.replacesPlayers &&
        h(
          "div.shell-seats",
          { class: { "shell-crowd": count > CROWD } },
          h("ul", null, seated.map(row)),
          h("div", { "aria-hidden": true }, chairs),
        ),
      now.isHost && count < most && botButtons(session, now.room.game),
      panel && keep(panel.node),
      bench.length > 0 &&
        h(
          "div.shell-bench",
          null,
          h("h3", null, t("lobby.watchers")),
          h("ul.shell-people", null, bench.map(row)),
        ),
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

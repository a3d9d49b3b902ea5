// Before a game: invite people, fill the seats, choose how to play, and start.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { oneAtATime } from "../kit/in-flight.js";
import { t } from "../kit/messages.js";
import { render } from "../kit/render.js";
import { nightTable } from "../night/table.js";
import { onDemand } from "../page.js";
import { address, codeTiles, linkButtons, openInvite, qrCode, reach } from "../room/invite.js";
import { isAlone } from "../room/line-up.js";
import { roomLink } from "../room/link.js";
import { follow, redraw } from "../room/live.js";
import { keepView } from "../room/views.js";
import { gameCard } from "./game-card.js";
import { billing, loadedGame } from "./game-panel.js";
import { lobbyStatus, missingPlayers, startControls } from "./next-game.js";
import { seating } from "./seating.js";

export { lessonView } from "../show/lesson.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { Builder } from "../room/views.js" */

/** @type {Builder} */
export function lobbyView(session, signal) {
  const node = h("div.shell-lobby");
  const starting = oneAtATime(() => {
    const { now } = session;
    // A holder that has only one game teaches that one itself.
    const lesson = billing(now.room).game === now.room.game;
    return session.send({ type: "start", hold: isAlone(now), lesson });
  }, redraw);

  function start() {
    node.querySelector(".shell-game-panel .problem")?.scrollIntoView({ block: "center" });
    starting.run(true);
  }

  /** @param {Snapshot} now */
  function draw(now) {
    const module = loadedGame(now.room.game);
    const hasSetUp = now.isHost && module?.lobbyPanel;
    const invite = invitation(session, now);
    const night = keepView("night", now, () => nightTable(session));
    // The host has people to invite; a guest wants to know who is here and what the rules are.
    const [people, game] = [seating(session, now), gameCard(session, now)];
    const columns = now.isHost
      ? [h("div", null, invite, people), h("div", null, game), night]
      : [h("div", null, people), night, h("div", null, game, invite)];
    render(
      node,
      h(
        "div.shell-lobby-scroller",
        null,
        h("div.shell-lobby-columns", { class: { "shell-set-up": hasSetUp } }, columns),
      ),
      startBar(now),
    );
  }

  /** @param {Snapshot} now */
  function startBar(now) {
    const billed = billing(now.room);
    // On a phone the game's card is far below, and the bar at the top names only the holder.
    const held = billed.game !== now.room.game && billed.title;
    const minutes = t("lobby.minutes", { count: now.room.minutes });
    const length =
      !missingPlayers(now) && h("span.shell-length", null, icon("clock"), " ", minutes);
    const button = {
      label: [icon("play"), t("lobby.start")],
      onclick: start,
      isBusy: starting.pending,
    };
    return h(
      "div.shell-start",
      null,
      startControls(session, now, [held, lobbyStatus(now), length], button),
    );
  }

  follow(session, draw, signal);
  return node;
}

/**
 * @param {Session} session
 * @param {Snapshot} now
 */
function invitation(session, now) {
  const { url, qr } = roomLink(session);
  const onclick = () =>
    onDemand(import("../people/devices.js"), (devices) => devices.openSharedScreenHelp(session));
  const named = { title: t("tv.title"), "aria-label": t("tv.title"), onclick };
  const screen = h("button.button.shell-to-tv", named, icon("tv"), h("span", null, t("tv.title")));
  const enlarge = { onclick: () => openInvite(session), "aria-label": t("invite.enlarge") };
  return h(
    "section.shell-invite",
    null,
    h("div", null, h("h2", null, t("invite.title")), codeTiles(now.room.code), address(url)),
    h("button", enlarge, qrCode(qr)),
    reach(session),
    linkButtons(url, screen),
  );
}

// Before a game: invite people, fill the seats, choose how to play, and start.

import { h, personName } from "../kit/dom.js";
import { gameInfo } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { oneAtATime } from "../kit/in-flight.js";
import { t, tNodes } from "../kit/messages.js";
import { render } from "../kit/render.js";
import { onDemand } from "../page.js";
import { address, codeTiles, linkButtons, openInvite, qrCode } from "../room/invite.js";
import { roomLink } from "../room/link.js";
import { follow, redraw } from "../room/live.js";
import { gameCard } from "./game-card.js";
import { followProposals } from "./proposals.js";
import { seating } from "./seating.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { Builder } from "../room/views.js" */

/** @type {Builder} */
export function lobbyView(session, signal) {
  const node = h("div.shell-lobby");
  const starting = oneAtATime(() => session.send({ type: "start", rotate: true }), redraw);

  function start() {
    node.querySelector(".shell-game-panel .problem")?.scrollIntoView({ block: "center" });
    starting.run(true);
  }

  /** @param {Snapshot} now */
  function draw(now) {
    followProposals(session, now);
    const [invite, ...table] = [
      invitation(session),
      seating(session, now, "player"),
      gameCard(session, now),
    ];
    // The host has people to invite; a guest wants to know who is here and what the rules are.
    const parts = now.isHost ? [invite, ...table] : [...table, invite];
    const button = {
      class: { primary: !missingPlayers(now) },
      "aria-disabled": starting.pending,
      onclick: start,
    };
    render(
      node,
      h("div.shell-lobby-scroller", null, h("div.shell-lobby-columns", null, parts)),
      h(
        "div.shell-start",
        null,
        h("p.shell-start-status", null, lobbyStatus(now)),
        now.isHost && h("button.button.large", button, icon("play"), t("lobby.start")),
      ),
    );
  }

  follow(session, draw, signal);
  return node;
}

/**
 * What the start is waiting for; nothing, if it is only this host's tap.
 * @param {Snapshot} now
 */
export function lobbyStatus(now) {
  const count = missingPlayers(now);
  if (count) return now.isHost ? t("lobby.add_more", { count }) : t("lobby.need_more", { count });
  if (now.isHost || !now.host) return null;
  return tNodes("lobby.waiting", { name: personName(now.host.name) });
}

/** @param {Snapshot} now */
function missingPlayers({ room, players }) {
  return Math.max(0, gameInfo(room.game).min_seats - players.length);
}

/** @param {Session} session */
function invitation(session) {
  const { url, qr } = roomLink(session);
  const onclick = () =>
    onDemand(import("../room/devices.js"), (devices) => devices.openSharedScreenHelp(session));
  const named = { title: t("tv.title"), "aria-label": t("tv.title"), onclick };
  const screen = h("button.button.shell-to-tv", named, icon("tv"), h("span", null, t("tv.title")));
  const enlarge = { onclick: () => openInvite(session), "aria-label": t("invite.enlarge") };
  return h(
    "section.shell-invite",
    null,
    h(
      "div",
      null,
      h("h2", null, t("invite.title")),
      codeTiles(session.admission.code),
      address(url),
    ),
    h("button", enlarge, qrCode(qr)),
    linkButtons(() => url, screen),
  );
}

// Before a game: invite people, fill the seats, choose how to play, and start.

import { whileBusy } from "../forms/name-form.js";
import { fill, h, personName } from "../kit/dom.js";
import { keepFocus } from "../kit/focus.js";
import { gameInfo } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t, tNodes } from "../kit/messages.js";
import { onDemand } from "../page.js";
import { codeTiles, inviteParts, linkButtons, openInvite } from "../room/invite.js";
import { gameCard } from "./game-card.js";
import { seating } from "./seating.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { View } from "../room/views.js" */

/**
 * @param {Session} session
 * @returns {View}
 */
export function lobbyView(session) {
  const seats = seating(session, "player");
  const cardSlot = h("div.shell-lobby-game");
  const status = h("p.shell-start-status");
  const onclick = () => {
    node.querySelector(".shell-game-panel .problem")?.scrollIntoView({ block: "center" });
    whileBusy(start, () => session.send({ type: "start" }));
  };
  const start = h("button.button.primary.large", { onclick }, icon("play"), t("lobby.start"));
  const invite = invitation(session.admission.code);
  // The host has people to invite; a guest wants to know who is here and what the rules are.
  const parts = session.now.isHost
    ? [invite, seats.node, cardSlot]
    : [seats.node, cardSlot, invite];
  const columns = h("div.shell-lobby-columns", null, parts);
  const scroller = h("div.shell-lobby-scroller", null, columns);
  const node = h("div.shell-lobby", null, scroller, h("div.shell-start", null, status, start));
  /** @type {View | undefined} */
  let card;
  let cardFor = "";

  return {
    node,
    update: (now) =>
      keepFocus(node, () => {
        const wanted = `${now.room.game} ${now.isHost}`;
        if (!card || wanted !== cardFor) {
          cardFor = wanted;
          card = gameCard(session);
          fill(cardSlot, card.node);
        }
        card.update(now);
        seats.update(now);
        start.hidden = !now.isHost;
        start.classList.toggle("primary", !missingPlayers(now));
        fill(status, lobbyStatus(now));
      }),
  };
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

/** @param {string} code */
function invitation(code) {
  const { qr, address, url } = inviteParts(code);
  const onclick = () =>
    onDemand(import("../room/devices.js"), (devices) => devices.openSharedScreenHelp(code));
  const named = { title: t("tv.title"), "aria-label": t("tv.title"), onclick };
  const screen = h("button.button.shell-to-tv", named, icon("tv"), h("span", null, t("tv.title")));
  return h(
    "section.shell-invite",
    null,
    h("div", null, h("h2", null, t("invite.title")), codeTiles(code), address),
    h("button", { onclick: () => openInvite(code), "aria-label": t("invite.enlarge") }, qr),
    linkButtons(url, screen),
  );
}

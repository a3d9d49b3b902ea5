import { describeChanges, optionsOf, wording } from "../forms/option-schema.js";
import { h } from "../kit/dom.js";
import { gameCover, gameTitle } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { render } from "../kit/render.js";
import { lobbyStatus } from "../lobby/lobby.js";
import { seating } from "../lobby/seating.js";
import { logo } from "../page.js";
import { address, codeTiles, qrCode } from "../room/invite.js";
import { roomLink } from "../room/link.js";
import { follow } from "../room/live.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { Builder } from "../room/views.js" */

/**
 * The lobby as read from a sofa: how to get in, what will be played, and who is here.
 * @type {Builder}
 */
export function sharedLobby(session, signal) {
  const node = h("div.shell-tv-lobby");
  /** @param {Snapshot} now */
  const draw = (now) =>
    render(
      node,
      door(session, now),
      h(
        "div.shell-tv-room",
        null,
        h("div.shell-tv-game", null, describeGame(now)),
        seating(session, now, "tv"),
        h("p.shell-start-status", null, lobbyStatus(now)),
      ),
    );
  follow(session, draw, signal);
  return node;
}

/**
 * @param {Session} session
 * @param {Snapshot} now
 */
function door(session, { room }) {
  const { url, qr } = roomLink(session);
  const ways = [h("h2", null, t("tv.scan")), qrCode(qr), codeTiles(room.code), address(url)];
  return h(
    "section.shell-tv-door",
    null,
    logo(),
    h("div.shell-private", null, ways),
    h("p.shell-public.display", null, icon("hidden"), t("tv.ask_host")),
    room.locked && h("p.chip.primary", null, icon("lock"), t("news.locked")),
  );
}

/** @param {Snapshot} now */
function describeGame({ room: { game, options, clocks, upload } }) {
  const facts = [
    ...describeChanges(optionsOf(game), options),
    clocks !== "normal" &&
      t("options.pair", { label: t("clocks.label"), value: t(`clocks.${clocks}`) }),
    upload && t(`${game}.upload.count`, { count: upload }),
  ];
  const chips = facts.filter(Boolean).map((fact) => h("span.chip.primary", null, fact));
  const words = [h("h2", null, gameTitle(game)), h("p", null, wording(`${game}.tagline`))];
  return [gameCover(game), h("div", null, words, h("div.shell-chips", null, chips))];
}

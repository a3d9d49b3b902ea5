import { describeChanges, optionsOf, wording } from "../forms/option-schema.js";
import { fill, h } from "../kit/dom.js";
import { gameCover, gameTitle } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { lobbyStatus } from "../lobby/lobby.js";
import { seating } from "../lobby/seating.js";
import { logo } from "../page.js";
import { codeTiles, inviteParts } from "../room/invite.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { View } from "../room/views.js" */

/**
 * The lobby as read from a sofa: how to get in, what will be played, and who is here.
 * @param {Session} session
 * @returns {View}
 */
export function sharedLobby(session) {
  const { code } = session.admission;
  const { qr, address } = inviteParts(code);
  const seats = seating(session, "tv");
  const about = h("div.shell-tv-game");
  const status = h("p.shell-start-status");
  const locked = h("p.chip.primary", null, icon("lock"), t("news.locked"));
  const door = h(
    "section.shell-tv-door",
    null,
    logo(),
    h("div.shell-private", null, h("h2", null, t("tv.scan")), qr, codeTiles(code), address),
    h("p.shell-public.display", null, icon("hidden"), t("tv.ask_host")),
    locked,
  );
  return {
    node: h(
      "div.shell-tv-lobby",
      null,
      door,
      h("div.shell-tv-room", null, about, seats.node, status),
    ),
    update(now) {
      fill(about, describeGame(now));
      fill(status, lobbyStatus(now));
      locked.hidden = !now.room.locked;
      seats.update(now);
    },
  };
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

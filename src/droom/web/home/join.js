// The doorstep: a guest gives a name, asks for their old seat, or arrives with a transfer link.

import { nameForm, whileBusy } from "../forms/name-form.js";
import { openPreferences } from "../forms/preferences.js";
import { avatar } from "../kit/avatar.js";
import { setAddress } from "../kit/back.js";
import { h, personName } from "../kit/dom.js";
import { gameCover, games, gameTitle } from "../kit/games.js";
import { showHowTo } from "../kit/how-to.js";
import { icon, iconButton } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { fetchSummary, joinRoom } from "../net/api.js";
import { tokenFor } from "../net/memberships.js";
import { asRefusal } from "../net/refusal.js";
import { logo, showMessage, showPage } from "../page.js";
import { showRoom } from "../room/room.js";

/** @import { RoomSummary } from "../protocol.d.ts" */

/**
 * @param {string} code
 * @param {string | null} ticket
 */
export async function showJoin(code, ticket) {
  if (ticket) {
    setAddress(code, { replace: true });
    const token = await joinRoom(code, { ticket }).then(
      (admission) => admission.token,
      (error) => {
        toast(asRefusal(error).message);
        return tokenFor(code);
      },
    );
    if (token) return showRoom({ code, token });
  }
  await fetchSummary(code).then(showDoorstep, (error) =>
    showMessage(t("join.failed", { code }), asRefusal(error).message),
  );
}

/** @param {RoomSummary} doorstep */
function showDoorstep(doorstep) {
  const { code, game, host, locked, people, seat_free } = doorstep;
  if (!games.some(({ id }) => id === game)) {
    return showMessage(t("join.failed", { code }), t("refusal.unknown_game"));
  }
  const sit = async (/** @type {string} */ name) => showRoom(await joinRoom(code, { name }));
  const invitation = h(
    "div.shell-invitation",
    null,
    gameCover(game),
    h(
      "div",
      null,
      h("h1", null, gameTitle(game)),
      h("p", null, host === null ? t("room.code", { code }) : t("join.invited", { name: host })),
      h("p.soft", null, t("join.people", { count: people, code })),
    ),
  );
  const entrance = locked
    ? h("p.shell-aside", null, icon("lock"), t("refusal.room_locked"))
    : [
        !seat_free && h("p.shell-aside", null, icon("eye"), t("join.no_seat")),
        nameForm(seat_free ? t("join.sit") : t("join.watch"), sit),
      ];
  const head = h(
    "header.shell-join-head",
    null,
    iconButton("help", t("bar.how_to"), () => showHowTo(game)),
    h("a", { href: "./" }, logo()),
    iconButton("globe", t("settings.title"), openPreferences),
  );
  const card = h("div.paper.shell-note", null, invitation, entrance);
  document.title = t("preview.title", { game: gameTitle(game), code });
  showPage("shell-join", head, h("main.shell-message", { tabindex: -1 }, card, claims(doorstep)));
}

/** @param {RoomSummary} doorstep */
function claims({ code, absent }) {
  const buttons = absent.map(({ id, name }) => {
    const onclick = () =>
      whileBusy(button, async () => showRoom(await joinRoom(code, { claim: id }))).catch((error) =>
        toast(asRefusal(error).message),
      );
    const attributes = { onclick, "aria-label": t("join.claim", { name }) };
    const button = h("button.button.quiet", attributes, avatar({ member: id }), personName(name));
    return button;
  });
  return (
    absent.length > 0 &&
    h(
      "section.shell-claims",
      null,
      h("h2", null, t("join.returning")),
      h("p.soft", null, t("join.returning_hint")),
      h("div.shell-chips", null, buttons),
    )
  );
}

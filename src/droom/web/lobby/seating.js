// Who will play: the shell's list of seats, the game's own panel, and the bots to add.

import { askName } from "../forms/name-form.js";
import { fill, h } from "../kit/dom.js";
import { gameInfo, loadGame } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { onDemand } from "../page.js";
import { presentMembers, syncMembers } from "../room/members.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { View } from "../room/views.js" */
/** @import { LobbyPanel } from "../screen.d.ts" */

const MOST_EMPTY_SEATS = 6;
const CROWD = 18;

/**
 * @param {Session} session
 * @param {"player" | "tv"} mode
 * @returns {View}
 */
export function seating(session, mode) {
  const count = h("span.chip");
  const seated = h("ul");
  const empty = h("div", { "aria-hidden": true });
  const seats = h("div.shell-seats", null, seated, empty);
  const panelSlot = h("div");
  const bots = h("div.shell-add-bots", { role: "group", "aria-label": t("lobby.add_bot") });
  const watchers = h("ul.shell-people");
  const bench = h("div.shell-bench", null, h("h3", null, t("lobby.watchers")), watchers);
  const title = h("h2", null, t("lobby.players"), " ", count);
  /** @param {number} member */
  const manage = (member) =>
    onDemand(import("../room/people.js"), (people) => people.openMember(session, member));
  const addPerson = () =>
    askName(
      t("lobby.add_person"),
      t("lobby.add"),
      (name) => session.send({ type: "add_person", name }),
      "",
    );
  /** @type {LobbyPanel<any, any> | undefined} */
  let panel;
  let game = "";

  /** @param {string} id */
  async function changeGame(id) {
    game = id;
    panel = undefined;
    fill(panelSlot);
    fill(bots, botButtons(session, id));
    // Loading it now also makes the start instant. If it fails, the play screen says so.
    const module = await loadGame(id).catch(() => null);
    if (!module?.lobbyPanel || game !== id || session.now.phase !== "lobby") return;
    const root = h("div.shell-game-panel");
    fill(panelSlot, root);
    const configure = (/** @type {object} */ options) =>
      session.send({ type: "configure", options });
    panel = module.lobbyPanel({ root, mode, configure, manage, addPerson });
    update(session.now);
  }

  /** @param {Snapshot} now */
  function update(now) {
    const { room, players, member, isHost } = now;
    if (room.game !== game) changeGame(room.game);
    const free = gameInfo(game).max_seats - players.length;
    const present = presentMembers(now);
    const tap = mode === "player" ? manage : undefined;
    const listed = panel?.replacesPlayers ? [] : present.filter(({ seat }) => seat !== null);
    const unseated = present.filter(({ seat }) => seat === null);
    fill(count, t("lobby.seats", { count: players.length, most: players.length + free }));
    syncMembers(seated, listed, now, tap);
    syncMembers(watchers, unseated, now, tap);
    const chairs = Math.max(0, Math.min(free, MOST_EMPTY_SEATS - players.length));
    fill(
      empty,
      Array.from({ length: chairs }, () => h("span.shell-empty-seat", null, icon("person"))),
    );
    seats.hidden = !!panel?.replacesPlayers;
    seats.classList.toggle("shell-crowd", players.length > CROWD);
    bench.hidden = unseated.length === 0;
    bots.hidden = !isHost || free <= 0;
    panel?.update({
      options: room.options,
      preview: room.preview,
      players,
      member,
      isHost,
      familySafe: room.family_safe,
    });
  }

  return { node: h("section.shell-seating", null, title, seats, bots, panelSlot, bench), update };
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
  return [
    levels.length > 1 && h("span.display", null, icon("bot"), " ", t("solo.bots")),
    ...buttons,
  ];
}

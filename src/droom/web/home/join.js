// Before a room: a guest gives a name, or asks for the seat that they had on another device.

import { isSameName, nameForm } from "../forms/name-form.js";
import { avatar } from "../kit/avatar.js";
import { pick } from "../kit/dialog.js";
import { h, personName } from "../kit/dom.js";
import { gameCover, games, gameTitle } from "../kit/games.js";
import { showHowTo } from "../kit/how-to.js";
import { icon, iconButton } from "../kit/icons.js";
import { oneAtATime } from "../kit/in-flight.js";
import { language, t } from "../kit/messages.js";
import { fetchAheadForFriends } from "../loading.js";
import { fetchSummary, joinRoom } from "../net/api.js";
import { findToken } from "../net/memberships.js";
import { asRefusal } from "../net/refusal.js";
import { livePage, logo, preferencesButton, sayWhyNot } from "../page.js";
import { enterRoom } from "./enter.js";
import { showLost, waitUntilInUse } from "./lost.js";

/** @import { IconName } from "../kit/icons.js" */
/** @import { Named, NewMember, RoomSummary } from "../protocol.d.ts" */

// A socket would count as a watcher, and a locked room takes none, so this page asks.
const ASK_AGAIN_MS = 2000;

/** @param {string} code */
export async function showJoin(code) {
  const refuse = (/** @type {string} */ why) => showLost(t("join.failed", { code }), why);
  /** @type {RoomSummary} */
  let room;
  const recalling = findToken(code);
  try {
    room = await fetchSummary(code);
  } catch (error) {
    return refuse(asRefusal(error).message);
  }
  const token = await recalling;
  if (token) return enterRoom({ code, token });
  if (!room.in_use) return waitUntilInUse(code);
  const isInstalled = ({ game } = room) => games.some(({ id }) => id === game);
  if (!isInstalled()) return refuse(t("refusal.unknown_game"));

  const join = async (/** @type {NewMember} */ member) => enterRoom(await joinRoom(code, member));
  const claiming = oneAtATime((/** @type {number} */ claim) => join({ claim }).catch(sayWhyNot));

  /** @type {(name: string, choice?: string) => Promise<unknown>} */
  async function arrive(name, choice) {
    const like = (/** @type {boolean} */ loosely) =>
      claimable(room).find((other) => isSameName(other.name, name, loosely));
    const namesake = like(false) ?? like(true);
    const isReturning = namesake ? await askIfReturning(namesake) : false;
    if (isReturning === null) return false;
    return join(isReturning ? { claim: namesake?.id } : { name, watch: choice === "watch" });
  }

  // Once unfolded, the names do not fold away under a finger when a game ends.
  let showsNames = false;
  const page = livePage("shell-join", () => {
    showsNames ||= room.absent.length > 0 || room.phase === "playing";
    const names = claims(room, claiming.run, showsNames);
    document.title = t("preview.title", { game: gameTitle(room.game), code });
    const card = h("div.paper.shell-note", null, invitation(room), entrance(room, arrive));
    return [head(room), h("main.shell-message", { tabindex: -1 }, card, asTv(room), names)];
  });

  while (!page.signal.aborted) {
    fetchAheadForFriends(room.game);
    await new Promise((wake) => setTimeout(wake, ASK_AGAIN_MS));
    if (document.hidden || page.signal.aborted) continue;
    const answer = await fetchSummary(code).catch(asRefusal);
    if (answer instanceof Error) {
      if (answer.code === "room_not_found" && !page.signal.aborted) refuse(answer.message);
    } else if (!answer.in_use && !page.signal.aborted) waitUntilInUse(code);
    else if (isInstalled(answer)) {
      room = answer;
      page.redraw();
    }
  }
}

/** @param {RoomSummary} room */
function head({ game }) {
  return h(
    "header.shell-join-head",
    null,
    iconButton("help", t("bar.how_to"), () => showHowTo(game)),
    h("a", { href: "./" }, logo()),
    preferencesButton(),
  );
}

/** A remote control is no keyboard, so a television types only the code. @param {RoomSummary} room */
function asTv({ code, locked }) {
  return !locked && h("a.button.quiet", { href: `${code}/tv` }, icon("tv"), t("join.tv"));
}

/** @param {RoomSummary} room */
function invitation({ code, game, host, people, phase }) {
  const welcome = host !== null && t("join.invited", { name: host });
  const news = phase === "playing" ? t("join.under_way") : welcome;
  const words = [
    h("h1", null, gameTitle(game)),
    news && h("p", null, news),
    h("p.soft", null, t("join.people", { count: people, code })),
  ];
  return h("div.shell-invitation", null, gameCover(game), h("div", null, words));
}

/**
 * @param {RoomSummary} room
 * @param {(name: string, choice?: string) => Promise<unknown>} arrive
 */
function entrance({ locked, phase, seat_free: hasSeat, family_safe }, arrive) {
  /** @type {(name: IconName, text: string) => Node} */
  const aside = (name, text) => h("p.shell-aside", { key: name }, icon(name), text);
  if (locked) return aside("lock", t("join.locked"));
  // Between games a full table turns nobody away: seats go by turns.
  const mustWatch = !hasSeat && phase === "playing";
  const form = nameForm({
    action: hasSeat ? t("join.sit") : mustWatch ? t("join.watch") : t("join.enter"),
    other: mustWatch ? null : { value: "watch", label: [icon("eye"), t("join.only_watch")] },
    hint: family_safe ? t("join.family_safe") : "",
    submit: arrive,
  });
  const why = mustWatch ? aside("eye", t("join.no_seat")) : aside("person", t("join.full"));
  return [!hasSeat && why, form];
}

/**
 * A phone that has just died still counts as present, so those seats are offered too.
 * @param {RoomSummary} room
 */
function claimable({ absent, present }) {
  // In one list, so that no name moves from under a finger as people arrive.
  return [...absent, ...present].sort((a, b) => a.name.localeCompare(b.name, language()));
}

/**
 * @param {RoomSummary} room
 * @param {(member: number) => unknown} claim
 * @param {boolean} open
 */
function claims(room, claim, open) {
  const buttons = claimable(room).map(({ id, name }) =>
    h(
      "button.button.quiet",
      { key: id, onclick: () => claim(id), "aria-label": t("join.claim", { name }) },
      avatar({ member: id }),
      personName(name),
    ),
  );
  return (
    buttons.length > 0 &&
    h(
      "details.shell-claims",
      { open },
      h("summary.display", null, t("join.returning"), icon("down")),
      h("p.soft", null, t("join.returning_hint")),
      h("div.shell-chips", null, buttons),
    )
  );
}

/**
 * Someone whose phone has died types their own name again, and must not become its number 2.
 * @param {Named} namesake
 */
function askIfReturning({ name }) {
  const choices = [
    { value: true, label: t("join.same"), className: "primary" },
    { value: false, label: t("join.namesake", { name }) },
  ];
  return pick({ title: t("join.is_it_you", { name }), choices });
}

// The way back to the rooms that this device belongs to.

import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { gameCover, games, gameTitle } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { language, t } from "../kit/messages.js";
import { render } from "../kit/render.js";
import { fetchSummary } from "../net/api.js";
import { dropMembership, isSolo, memberships } from "../net/memberships.js";
import { asRefusal } from "../net/refusal.js";

/** @import { Membership } from "../net/memberships.js" */

const DAY_MS = 86_400_000;

/** The last room, and any others for company. A finished game against bots is no place. */
function worthReturningTo() {
  return memberships().filter((room, index) => index === 0 || !isSolo(room));
}

/**
 * It is drawn from what the device remembers, so nothing shifts when the server answers.
 * @param {() => void} onChange
 */
export function recentRooms(onChange) {
  const rooms = worthReturningTo();
  if (!rooms.length) return null;
  const { code } = rooms[0];
  const list = { onclick: () => openList(onChange), "aria-label": t("home.rooms") };
  return h(
    "div.shell-recent",
    null,
    h("a.button.quiet", { href: code }, icon("undo"), t("home.recent", { code })),
    rooms.length > 1 && h("button.button.quiet", list, `+${rooms.length - 1}`, icon("down")),
  );
}

/**
 * Forget those of the first `count` rooms that have expired.
 * @param {number} count
 * @param {() => void} onChange
 */
export function forgetClosedRooms(count, onChange) {
  for (const { code, token } of worthReturningTo().slice(0, count)) {
    fetchSummary(code).catch((error) => {
      if (asRefusal(error).code !== "room_not_found") return;
      dropMembership(token);
      onChange();
    });
  }
}

/** @param {() => void} onChange */
function openList(onChange) {
  const list = () => h("ul.shell-rooms", null, worthReturningTo().map(roomRow));
  const dialog = openDialog({ title: t("home.rooms"), body: list() });
  forgetClosedRooms(Infinity, () => {
    render(dialog.body, list());
    onChange();
  });
}

/** @param {Membership} room */
function roomRow({ code, game, people, atMs }) {
  const installed = games.find(({ id }) => id === game);
  const place = people ? t("join.people", { count: people, code }) : t("room.code", { code });
  const facts = [installed && gameTitle(installed.id), atMs && daysSince(atMs)].filter(Boolean);
  const words = h("span", null, place, h("small", null, facts.join(" · ")));
  const link = h("a.button", { href: code }, installed && gameCover(installed.id), words);
  return h("li", { key: code }, link);
}

/**
 * "yesterday", "7 days ago".
 * @param {number} atMs
 */
export function daysSince(atMs) {
  const [then, today] = [atMs, Date.now()].map((ms) => new Date(ms).setHours(0, 0, 0, 0));
  const days = Math.round((then - today) / DAY_MS);
  return new Intl.RelativeTimeFormat(language(), { numeric: "auto" }).format(days, "day");
}

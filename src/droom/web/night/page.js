// The two ways to the results: their own link, and a sheet over the room.

import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { loadStyleSheet } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { loadMessages, t } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { keep, render } from "../kit/render.js";
import { findToken, noteBorrowed } from "../net/memberships.js";
import { Session } from "../net/session.js";
import { logo, showPage } from "../page.js";
import { takeKey } from "./link.js";
import { resultsView } from "./results.js";

/** @import { Command } from "../net/commands.js" */
/** @import { Snapshot } from "../net/session.js" */
/** @import { Admission } from "../protocol.d.ts" */

const STYLES = new URL("styles/results.css", import.meta.url).href;

const loadOwnFiles = () => Promise.all([loadStyleSheet(STYLES), loadMessages({ folder: "night" })]);

/**
 * The page opens a socket only for a command of the host's, because a member has one socket, and
 * looking at the results must not take it from a tab that is playing.
 * @param {string} code
 */
export async function showResults(code) {
  const key = takeKey(code);
  const [token = ""] = await Promise.all([findToken(code), loadOwnFiles()]);
  const admission = { code, token };
  const send = (/** @type {Command} */ command) => sendOnce(admission, command);
  const night = Number(new URLSearchParams(location.search).get("night"));
  const results = resultsView(admission, send, {
    key,
    night: Number.isInteger(night) && night > 0 ? night : null,
  });
  const bar = h(
    "header.night-bar",
    null,
    h("a", { href: "./" }, logo()),
    h("h1.sr-only", null, t("night.results")),
    h("a.button.quiet", { href: code }, t("night.to_room"), icon("next")),
  );
  document.title = `${t("night.results")} · ${code}`;
  showPage("", bar, h("main.night-main", { tabindex: -1 }, keep(results.node)));
  results.refresh();
}

/**
 * Borrow the member's socket. A tab that is in the room takes it back by itself.
 * @param {Admission} admission
 * @param {Command} command
 */
async function sendOnce(admission, command) {
  const session = new Session(admission);
  noteBorrowed(admission.token);
  /** @type {Promise<Error>} */
  const ended = new Promise((resolve) => session.on("end", resolve));
  const answer = await Promise.race([session.send(command), ended]);
  session.close();
  if (answer instanceof Error) toast(answer.message);
  return answer === true;
}

/**
 * It stays open whatever the room does next, and says when a game has begun behind it.
 * @param {Session} session
 */
export async function showResultsOver(session) {
  await loadOwnFiles();
  const open = new AbortController();
  const results = resultsView(session.admission, (command) => session.send(command), open);
  const sheet = openDialog({
    title: t("night.results"),
    className: "night-main",
    fullScreen: true,
  });
  let fetchedFor = "";

  /** @param {Snapshot} now */
  function update({ phase, awaited, room }) {
    const call = h(
      "p.night-call.display",
      { role: "status" },
      awaited ? t("night.your_turn") : t("night.playing"),
      h("button.button", { onclick: sheet.close }, t("night.to_game")),
    );
    render(sheet.body, phase === "playing" && call, keep(results.node));
    const names = room.members.map(({ name, host }) => [name, host]);
    const news = JSON.stringify([room.night, names]);
    if (news !== fetchedFor) results.refresh();
    fetchedFor = news;
  }

  session.on("update", update, open.signal);
  update(session.now);
  await sheet.closed;
  open.abort();
}

// The results of a room: a night's podium, table and games, and the total over all nights.

import { avatar } from "../kit/avatar.js";
import { h, personName } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { oneAtATime } from "../kit/in-flight.js";
import { t } from "../kit/messages.js";
import { saveFile, savePicture } from "../kit/picture.js";
import { render } from "../kit/render.js";
import { MOST_POINTS } from "../limits.js";
import { fetchResults } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { waiting } from "../page.js";
import { nightAsCsv } from "./csv.js";
import { gameCard, openGame } from "./game.js";
import { shareLink } from "./link.js";
import { newNightButton } from "./new-night.js";
import { paintNight } from "./picture.js";
import { placeMark, scoreRows } from "./scores.js";
import { loadTeams, nameLines, podiumSteps, summarise } from "./summary.js";

/** @import { Command } from "../net/commands.js" */
/** @import { Refused } from "../net/refusal.js" */
/** @import { Admission, GameResult, Results, Score } from "../protocol.d.ts" */
/** @import { Summary } from "./summary.js" */

const MOST_FACES = 3;
const POLL_MS = 5000;

/**
 * @param {Admission} admission
 * @param {(command: Command) => Promise<boolean>} send
 * @param {object} how
 * @param {string} [how.key] The results link's, for someone who has no token or has left.
 * @param {number | null} [how.night] The one to show, or else the latest that has a game.
 * @param {AbortSignal} [how.signal] Stops it from keeping up.
 */
export function resultsView(admission, send, { key, night = null, signal }) {
  const node = h("div.night-results");
  const saving = oneAtATime(async (/** @type {Summary} */ summary) =>
    savePicture(await paintNight(summary), fileName(summary)),
  );
  /** @type {Results | undefined} */
  let results;
  /** @type {Refused | undefined} */
  let trouble;
  /** @type {ReturnType<typeof openGame> | undefined} */
  let opened;
  let overall = false;
  let requests = 0;
  const poll = () => document.hidden || refresh();
  const timer = setInterval(poll, POLL_MS);
  document.addEventListener("visibilitychange", poll, { signal });
  signal?.addEventListener("abort", () => clearInterval(timer));
  if (key && !admission.token) [admission, key] = [{ ...admission, token: key }, undefined];

  /** @returns {Promise<void>} */
  async function refresh() {
    const request = ++requests;
    try {
      let answer = await fetchResults(admission, night);
      const latest = answer.nights.at(-1)?.number ?? answer.night;
      if (night === null && latest !== answer.night) answer = await fetchResults(admission, latest);
      await loadTeams(answer.games);
      if (request !== requests) return;
      [results, night, trouble] = [answer, answer.night, undefined];
    } catch (error) {
      if (request !== requests) return;
      trouble = asRefusal(error);
      if (trouble.isBadRequest && key) {
        [admission, key] = [{ ...admission, token: key }, undefined];
        return refresh();
      }
      if (trouble.isBadRequest) {
        results = undefined;
        opened?.close();
      }
    }
    draw();
  }

  /** @param {Command} command */
  async function order(command) {
    const isDone = await send(command);
    if (isDone && command.type === "new_night") night = (night ?? 0) + 1;
    await refresh();
    return isDone;
  }

  /** @param {number} number */
  function goTo(number) {
    [night, overall] = [number, false];
    refresh();
  }

  /** @param {GameResult} game */
  function open(game) {
    opened = openGame(admission, game, order);
    draw();
  }

  function draw() {
    const reason = trouble?.code === "bad_token" ? t("night.private") : trouble?.message;
    const problem = (/** @type {string} */ text) =>
      h("p.paper.night-problem", { role: "alert" }, text);
    if (!results) return render(node, reason ? problem(reason) : waiting(t("night.loading")));
    const summary = summarise(results, overall);
    render(
      node,
      reason && problem(t("night.stale", { reason })),
      h("div.night-score", null, heading(results, summary), scores(results, summary)),
      h("div.night-record", null, games(summary), tools(results, summary)),
    );
    opened?.update(results);
  }

  /** @type {(results: Results, summary: Summary) => Node} */
  function heading({ nights, night: shown, tonight }, { title, when, facts }) {
    const numbers = [...new Set([...nights.map(({ number }) => number), tonight])];
    /** @type {(picture: "back" | "next", label: string, number?: number) => Node | false} */
    const arrow = (picture, label, number) =>
      numbers.length > 1 &&
      h(
        "button.button.quiet.round",
        { "aria-label": label, "aria-disabled": !number, onclick: () => number && goTo(number) },
        icon(picture),
      );
    const onclick = () => {
      overall = !overall;
      draw();
    };
    const earlier = numbers.findLast((number) => overall || number < shown);
    const later = numbers.find((number) => !overall && number > shown);
    return h(
      "div.night-heading",
      null,
      h("h2", null, title),
      h(
        "div",
        null,
        arrow("back", t("night.earlier"), earlier),
        h("p", null, h("span.display", null, when), h("span.soft", null, facts)),
        arrow("next", t("night.later"), later),
      ),
      numbers.length > 1 &&
        h("button.button.quiet", { "aria-pressed": overall, onclick }, t("night.all_nights")),
    );
  }

  /** @type {(results: Results, summary: Summary) => Node} */
  function scores(results, summary) {
    const { member, night: shown } = results;
    if (!summary.table.length) return h("p.paper.night-problem", null, t("night.empty"));
    const save = () => saving.run(summary);
    const share = () => shareLink(admission, results);
    return h(
      "section",
      { key: overall || shown, "aria-label": t("night.table") },
      podium(summary.table),
      h("div.paper.night-table", null, scoreRows(summary.table, { me: member })),
      h(
        "div.night-buttons.night-sharing",
        null,
        h("button.button.primary", { onclick: save }, icon("download"), t("night.save")),
        member !== null && h("button.button", { onclick: share }, icon("share"), t("night.link")),
      ),
    );
  }

  /** @param {Summary} summary */
  function games({ games }) {
    const cards = games.map((game) => gameCard(game, () => open(game))).reverse();
    const title = h("h3", null, t("night.played"));
    return games.length > 0 && h("section", null, title, h("ul.night-games", null, cards));
  }

  /** @type {(results: Results, summary: Summary) => Node} */
  function tools({ host, night: shown, tonight, over }, summary) {
    const save = () => saveFile(nightAsCsv(summary), `${fileName(summary)}.csv`);
    const mayBegin = host && shown === tonight && !over && summary.games.length > 0;
    return h(
      "footer",
      null,
      h("p.soft", null, t("night.scoring", { most: MOST_POINTS })),
      summary.table.length > 0 &&
        h("button.button.quiet", { onclick: save }, icon("grid"), t("night.save_table")),
      mayBegin && newNightButton(order),
    );
  }

  draw();
  return { node, refresh };
}

/** @param {Summary} summary */
function fileName({ when }) {
  return `droom ${when}`.replace(/[^\p{L}\d]+/gu, "-");
}

/** @param {Score[]} table The list under it says all this to a screen reader. */
function podium(table) {
  const steps = podiumSteps(table).map((people) => {
    const [{ place, points, member }] = people;
    const faces = people.slice(0, MOST_FACES);
    const lines = nameLines(people);
    const letters = Math.max(...lines.flatMap((line) => line.split(" ")).map((x) => x.length));
    const style = { "--faces": faces.length, "--letters": letters };
    return h(
      "div.night-step",
      { key: `${place} ${member}`, "data-place": place, style },
      h("div.night-faces", null, place === 1 && icon("crown"), h("div", null, faces.map(avatar))),
      h(
        "div.night-plinth.display",
        { "data-place": place },
        placeMark(place),
        lines.map(personName),
        h("small", null, t("night.points", { count: points })),
      ),
    );
  });
  return h("div.night-podium", { "aria-hidden": true }, steps);
}

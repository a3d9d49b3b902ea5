// One finished game: its card among the results, and the sheet with its places, gallery and history.

import { avatar } from "../kit/avatar.js";
import { openDialog } from "../kit/dialog.js";
import { h, personName } from "../kit/dom.js";
import { gameCover, gameInfo, games, gameTitle, loadGame } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { locale, t } from "../kit/messages.js";
import { keep, render } from "../kit/render.js";
import { STILL, stillStage } from "../kit/still.js";
import { fetchFinalPosition } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { onDemand } from "../page.js";
import { verdict } from "../play/outcome.js";
import { roundList, whereIn } from "./rounds.js";
import { nameplate, placeMark } from "./scores.js";
import { asPlayers, winnersOf } from "./summary.js";

/** @import { Command } from "../net/commands.js" */
/** @import { Admission, Entrant, GameResult, PartInfo, Results } from "../protocol.d.ts" */
/** @import { Ending, Player, Round } from "../screen.d.ts" */

/** @type {(game: GameResult, onclick: () => void) => HTMLElement} */
export function gameCard(game, onclick) {
  const { winners, names } = winnersOf(game);
  const time = new Intl.DateTimeFormat(locale(), { timeStyle: "short" }).format(game.at_ms);
  const card = h(
    "button.paper.night-game",
    { onclick, "aria-haspopup": "dialog", class: { "night-struck": game.struck } },
    cover(game.game),
    game.struck
      ? h("span.chip.night-stamp", null, t("night.struck"))
      : winners.slice(0, 1).map(avatar),
    h(
      "span.night-game-title.display",
      null,
      gameTitle(game.game),
      " ",
      h("small.soft", null, time),
    ),
    winners.length > 0 && h("span.night-crowns.display", null, icon("crown"), personName(names)),
  );
  return h("li", { key: game.match }, card);
}

/**
 * @param {Admission} admission
 * @param {GameResult} game
 * @param {(command: Command) => Promise<boolean>} order
 * @param {PartInfo} [part] One of the games that this one held, to show in its place.
 * @returns {{ update: (results: Results) => void, close: () => void }}
 */
export function openGame(admission, game, order, part) {
  const { game: id, history } = part ?? game;
  const which = { match: game.match, part: part?.part };
  const title = [gameTitle(id), ...(part ? whereIn(part) : [])].join(" · ");
  const sheet = openDialog({ title, className: "night-sheet", fullScreen: true });
  /** @type {Results} */
  let results;
  /** @type {Awaited<ReturnType<typeof recall>> | undefined} */
  let kept;
  /** @type {ReturnType<typeof openGame> | undefined} */
  let inner;
  let note = game.kept ? t("night.fetching") : t("night.not_kept");

  /** Closes the history that is open. @type {AbortController | undefined} */
  let replay;
  let requests = 0;

  async function load() {
    if (!game.kept) return;
    const request = ++requests;
    const fresh = await recall(admission, which).catch((error) => {
      note = asRefusal(error).message;
      return undefined;
    });
    if (request !== requests) return fresh?.destroy();
    kept?.destroy();
    kept = fresh;
    draw();
    if (replay) showHistory();
  }

  async function showHistory() {
    replay?.abort();
    replay = new AbortController();
    const { signal } = replay;
    const entrants = kept?.entrants ?? game.players;
    const [players, standings] = [asPlayers(entrants), entrants.map(({ place }) => place)];
    const what = { admission, game: id, players, standings, ...which, sheet: kept?.sheet, signal };
    await onDemand(import("../play/history.js"), (page) => page.showHistory(what));
    if (!signal.aborted) replay = undefined;
  }

  function openDesk() {
    const people = asPlayers(game.players)
      .flatMap((player) => player.people)
      .map(({ member: id, name }) => ({ id, name }));
    const what = { ...which, people };
    onDemand(import("../room/desk.js"), (desk) => desk.openShown(admission, order, what));
  }

  /** @param {PartInfo} held */
  function openPart(held) {
    inner = openGame(admission, game, order, held);
    inner.update(results);
  }

  function draw() {
    const { match, struck, parts } = game;
    const entrants = part ? kept?.entrants : game.players;
    const { winners } = winnersOf({ players: entrants ?? [] });
    const strike = () => order({ type: "strike", match, struck: !struck });
    const { body, save, replacesPlaces } = kept?.ending ?? {};
    const gallery = body && h("div.night-gallery", { key: "gallery" }, keep(body));
    const firsts = part ? [] : parts.filter(({ table }) => table <= 1);
    const rounds = kept?.ending.rounds ?? firsts.map(asRound);
    render(
      sheet.body,
      h(
        "div.night-banner",
        null,
        cover(id),
        h("h3", null, kept?.ending.headline ?? verdict(winners, null)),
      ),
      h(
        "div.night-buttons",
        null,
        history &&
          kept &&
          h("button.button", { onclick: showHistory }, icon("clock"), t("history.title")),
        save && h("button.button", { onclick: save }, icon("download"), t("night.save")),
        results.host &&
          kept?.hasWorks &&
          h("button.button.quiet", { onclick: openDesk }, icon("hidden"), t("desk.blank")),
        results.host &&
          !part &&
          h(
            "button.button.quiet",
            { onclick: strike },
            icon(struck ? "undo" : "close"),
            struck ? t("night.unstrike") : t("night.strike"),
          ),
      ),
      struck && h("p.chip.primary", { role: "status" }, t("night.struck")),
      replacesPlaces && gallery,
      rounds.length > 0 && [h("h3", null, t("night.rounds")), roundList(rounds, parts, openPart)],
      entrants && places(entrants, results.member, !part && !struck, kept?.ending),
      !replacesPlaces && gallery,
      !kept && h("p.soft", { role: "status" }, note),
    );
  }

  load();
  sheet.closed.then(() => {
    requests++;
    kept?.destroy();
    replay?.abort();
    inner?.close();
  });
  return {
    close: sheet.close,
    update(next) {
      const before = { players: game.players, revision: (results ?? next).revision };
      [results, game] = [next, next.games.find(({ match }) => match === game.match) ?? game];
      if (!sheet.body.isConnected) return;
      // A removal or a ruling changes what may be shown, and a correction changes the places.
      const now = { players: game.players, revision: next.revision };
      if (JSON.stringify(now) !== JSON.stringify(before)) load();
      inner?.update(results);
      draw();
    },
  };
}

/**
 * Mount the game's own screen, out of sight, on its final position, and ask for its ending.
 * @param {Admission} admission
 * @param {{ match: number, part?: number }} which
 */
async function recall(admission, { match, part }) {
  const { game, view, standings, players, sheets } = await fetchFinalPosition(
    admission,
    match,
    part,
  );
  const sheet = (/** @type {string} */ id) => sheets[id] ?? [];
  const screen = (await loadGame(game)).mount(stillStage(h("div"), "player", sheet));
  const scene = { ...STILL, view, standings, players: asPlayers(players) };
  screen.update(scene);
  const ending = screen.ending?.(scene) ?? {};
  const hasWorks = gameInfo(game).user_content === "reviewed";
  return { entrants: players, hasWorks, ending, sheet, destroy: () => screen.destroy?.() };
}

/** @type {(entrants: Entrant[], me: number | null | undefined, scored: boolean, ending?: Ending) => Node} */
function places(entrants, me, scored, ending) {
  const teamOf = (/** @type {Player} */ { team }) => team?.name ?? "";
  const rows = asPlayers(entrants)
    .map((entrant, seat) => ({ ...entrant, seat }))
    .filter(({ removed }) => !removed)
    .sort((one, other) => one.place - other.place || teamOf(one).localeCompare(teamOf(other)))
    .map((player) => {
      const { seat, name, people, bot, place, points, absent } = player;
      const isMe = people.some(({ member }) => member === me);
      const marks = { class: { "night-me": isMe }, style: { "--share": Number(place === 1) } };
      const detail = [teamOf(player), ending?.scores?.[seat]];
      const gain = { class: { "night-nothing": !points } };
      return h(
        "li.night-row",
        { key: seat, "data-place": place, ...marks },
        placeMark(place),
        avatar(player),
        nameplate(name, isMe),
        h(
          "small.night-detail",
          null,
          absent ? t("player.away") : detail.filter(Boolean).join(" · "),
        ),
        scored && !bot && !absent && h("span.night-gain", gain, `+${points}`),
      );
    });
  return h("div.paper.night-table", null, h("ol.night-rows", null, rows));
}

/** @type {(part: PartInfo) => Round} */
function asRound({ round, game }) {
  return { number: round, game, title: gameTitle(game), cover: () => cover(game), outcome: "" };
}

/** @param {string} id Of a game that may no longer be installed. */
function cover(id) {
  return games.some((game) => game.id === id) ? gameCover(id) : h("span.night-no-cover");
}

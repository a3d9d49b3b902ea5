// What happened, in a short sentence.

import { announce, confetti, formatList, play, say, t, tAbout, toast } from "../../../web/kit.js";
import { teamName } from "./banners.js";
import { titleOf } from "./offers.js";
import { namedBy } from "./people.js";

/** @import { GameEvent, Result, View } from "./droo-types.d.ts" */
/** @import { DrooScene } from "./panel.d.ts" */

const MOST_NAMED = 3;

/**
 * @param {string[]} names
 * @param {string} counted The message that counts them, when they are too many to name.
 */
export function waitingFor(names, counted) {
  if (names.length > MOST_NAMED) return t(counted, { count: names.length });
  return t("droo.waiting_for", { names: formatList(names) });
}

/**
 * @param {View} view
 * @param {(number | null)[]} places
 * @param {string} key
 */
function firstOf(view, places, key) {
  const names = view.teams.filter((_, team) => places[team] === 1).map(teamName);
  if (!names.length) return t("droo.no_winner");
  if (names.length > MOST_NAMED) return t("droo.many_level", { count: names.length });
  return t(key, { count: names.length, teams: formatList(names) });
}

/**
 * @param {View} view
 * @param {Result} result
 */
export function winnersLine(view, result) {
  if (result.void) return t("droo.void");
  return firstOf(view, result.places, "droo.winners");
}

/** @param {View} view */
export function championsLine(view) {
  const places = view.scores.map(({ place }) => place);
  return firstOf(view, places, "droo.champions");
}

/**
 * The sound with which a phase begins. The shell chimes only for those who are awaited.
 * @param {DrooScene} scene
 */
export function greetPhase({ view }) {
  if (view.phase === "voting" && view.team !== null) {
    announce(t("droo.welcome", { team: teamName(view.teams[view.team]) }));
  } else if (view.phase === "gathering") play(view.can_ready ? "turn" : "whoosh");
  else if (view.phase === "scoring") {
    const places = view.results.at(-1)?.places ?? [];
    // A screen that is on nobody's side cheers for whoever won.
    const won = view.team === null ? places.includes(1) : places[view.team] === 1;
    play(won ? "win" : "thud");
    if (won) confetti();
  }
}

/**
 * What the shared screen says in each phase. The lot and a lesson speak for themselves.
 * @param {DrooScene} scene
 */
export function narrate({ view }) {
  const { phase, contest, picker, results } = view;
  if (phase === "voting") say(t("droo.voting.title"));
  else if (phase === "scoring") say(winnersLine(view, results[results.length - 1]));
  else if (phase === "picking" && picker !== null)
    say(t("droo.picking.theirs", { team: teamName(view.teams[picker]) }));
  else if (contest && (phase === "naming" || (phase === "gathering" && !view.lesson))) {
    const key = contest.picker === null ? "droo.tiebreaker_is" : "droo.next_is";
    say(t(key, { game: titleOf(contest.offer) }));
  }
}

/** @param {DrooScene} scene */
export function tellEvents(scene) {
  for (const event of scene.events) {
    const sentence = sentenceFor(event, scene);
    const unseen = ["corrected", "joined", "team_left", "last_call"].includes(event.type);
    if (sentence) (unseen ? toast : announce)(sentence);
    if (sentence && event.type === "last_call") say(sentence);
  }
}

/**
 * @param {GameEvent} event
 * @param {DrooScene} scene
 */
function sentenceFor(event, scene) {
  const { view } = scene;
  const team = "team" in event ? teamName(view.teams[event.team]) : "";
  switch (event.type) {
    case "tiebreaker_chosen":
      return (
        view.tiebreaker &&
        t("droo.said.lot", {
          game: titleOf(view.tiebreaker),
          team: teamName(view.teams[view.picker ?? 0]),
        })
      );
    case "game_picked":
      return view.contest && t("droo.said.picked", { team, game: titleOf(view.contest.offer) });
    case "player_named": {
      const player = view.contest && namedBy(scene.players, view.contest, event.team);
      // A phone that a pair shares cannot say "you" of one of them.
      if (player && player !== scene.players[event.seat])
        return t("droo.said.named", { name: player.name, team });
      return tAbout(scene, event.seat, "droo.said.named", { team });
    }
    case "last_call":
      return t("droo.said.last_call", { count: event.seconds });
    case "table_finished": {
      const teams = view.table_winners[event.table]?.map((n) => teamName(view.teams[n])) ?? [];
      const seen = event.table === view.table?.number;
      if (seen && view.table?.standings?.[view.table.seat ?? -1] === 1) play("good");
      return seen && t("droo.said.table_over", { teams: formatList(teams) });
    }
    case "scored":
      return (
        view.team !== null &&
        t("droo.said.scored", {
          count: view.results[event.result].points[view.team],
          total: view.scores[view.team].points,
        })
      );
    case "corrected":
      return t("droo.said.corrected", { game: titleOf(view.results[event.result].contest.offer) });
    case "joined":
      return tAbout(scene, event.seat, "droo.said.joined", { team });
    case "team_left":
      return t("droo.said.team_left", { team });
    default:
      return null;
  }
}

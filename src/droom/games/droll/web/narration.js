// What has just happened, in short sentences.

import { announce, play, proclaim, t, tAbout, toast } from "../../../web/kit.js";
import { dieOf, remaining, tAboutCrew } from "./crews.js";
import { isBig } from "./marks.js";

/** @import { Mood } from "../../../web/screen.d.ts" */
/** @import { GameEvent, Showing } from "./droll-types.d.ts" */
/** @import { Scene } from "./types.d.ts" */

/** @param {Scene} scene */
export const isHurried = ({ view }) =>
  view.phase === "guessing" && (view.countdown_by !== null || view.last_call);

/** @type {(scene: Scene) => Mood} */
export function mood(scene) {
  const { phase } = scene.view;
  if (phase === "drawing" || phase === "guessing") return isHurried(scene) ? "tense" : "think";
  return phase === "scoring" ? "reveal" : "play";
}

/** @type {(scene: Scene, die: { owner: number }) => string} */
export function dieTitle(scene, die) {
  const crew = dieOf(scene, die)?.crew ?? [die.owner];
  if (!remaining(scene, crew).length) return t("droll.score.ownerless");
  return tAboutCrew(scene, crew, "droll.score.title");
}

/** @type {(scene: Scene, showing: Showing, guesser: number | null) => string} */
export function voteQuestion(scene, { owner, theme, answers }, guesser) {
  if (guesser === null) return tAboutCrew(scene, dieOf(scene, { owner }).crew, "droll.vote.foul");
  const answer = answers.find((each) => each.guesser === guesser);
  return t(answer?.right ? "droll.vote.reject" : "droll.vote.accept", {
    guess: answer?.text || "…",
    theme,
  });
}

/**
 * Forty guesses would outlast the die, so a big table hears only its own.
 * @type {(scene: Scene, showing: Showing) => string[]}
 */
export function outcomeSentences(scene, { owner, theme, answers, points }) {
  const told = answers.filter(
    ({ guesser, text }) => text && (!isBig(scene) || guesser === scene.seat),
  );
  return [
    t("droll.say.theme", { theme }),
    ...told.map(({ guesser, text, verdict, right }) => {
      const outcome = t(
        `droll.verdict.${right ? "right" : verdict === "close" ? "close" : "wrong"}`,
      );
      return tAbout(scene, guesser, "droll.say.guess", { guess: text, outcome });
    }),
    tAboutCrew(scene, dieOf(scene, { owner }).crew, "droll.say.points", { count: points[owner] }),
  ];
}

/** @type {(scene: Scene, event: GameEvent) => void} */
export function narrate(scene, event) {
  const { view } = scene;
  switch (event.type) {
    case "cards_dealt":
      play("deal");
      if (view.phase !== "choosing") return;
      if (!view.card.length) return proclaim(t("droll.watch.choosing"));
      return announce(t("droll.say.dealt", { turn: event.turn, turns: view.turns }));
    case "drawing_began":
      if (view.choice === null)
        return proclaim(t(`droll.watch.${view.crews.length ? "crews" : "drawing"}`));
      return announce(t("droll.say.draw", { theme: view.card[view.choice] }));
    case "readied":
      if (isBig(scene) && event.seat !== scene.seat) return;
      return announce(tAbout(scene, event.seat, "droll.say.ready"));
    case "countdown_started":
      play("alert");
      return proclaim(tAbout(scene, event.seat, "droll.guess.countdown"));
    case "die_shown":
      return proclaim(dieTitle(scene, event));
    case "vote_called":
      if (!view.showing?.vote) return;
      play("alert");
      return proclaim(voteQuestion(scene, view.showing, event.guesser));
    case "vote_closed":
      play(event.carried ? "good" : "bad");
      return toast(
        t(`droll.${view.crowd ? "ruling" : "vote"}.${event.carried ? "carried" : "lost"}`),
      );
  }
}

// What has just happened, in short sentences.

import { announce, play, t, tAbout, toast } from "../../../web/kit.js";
import { isBig } from "./marks.js";

/** @import { GameEvent, Showing } from "./droll-types.d.ts" */
/** @import { Scene } from "./types.d.ts" */

/** @type {(scene: Scene, owner: number) => string} */
export const dieTitle = (scene, owner) =>
  scene.players[owner].removed
    ? t("droll.score.ownerless")
    : tAbout(scene, owner, "droll.score.title");

/** @type {(scene: Scene, showing: Showing, guesser: number | null) => string} */
export function voteQuestion(scene, { owner, theme, answers }, guesser) {
  if (guesser === null) return tAbout(scene, owner, "droll.vote.foul");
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
    tAbout(scene, owner, "droll.say.points", { count: points[owner] }),
  ];
}

/** @type {(scene: Scene, event: GameEvent) => void} */
export function narrate(scene, event) {
  const { view } = scene;
  switch (event.type) {
    case "cards_dealt":
      play("deal");
      if (!view.card.length) return announce(t("droll.watch.choosing"));
      return announce(t("droll.say.dealt", { turn: event.turn, turns: view.turns }));
    case "drawing_began":
      if (view.choice === null) return announce(t("droll.draw.watch"));
      return announce(t("droll.say.draw", { theme: view.card[view.choice] }));
    case "readied":
      if (isBig(scene) && event.seat !== scene.seat) return;
      return announce(tAbout(scene, event.seat, "droll.say.ready"));
    case "dice_rolled":
      return announce(t("droll.say.rolled"));
    case "countdown_started":
      play("alert");
      return announce(tAbout(scene, event.seat, "droll.guess.countdown"));
    case "die_shown":
      return announce(dieTitle(scene, event.owner));
    case "vote_called":
      if (!view.showing?.vote) return;
      play("alert");
      return announce(voteQuestion(scene, view.showing, event.guesser));
    case "vote_closed":
      play(event.carried ? "good" : "bad");
      return toast(
        t(`droll.${view.crowd ? "ruling" : "vote"}.${event.carried ? "carried" : "lost"}`),
      );
  }
}

// What has just happened, in short sentences.

import { announce, play, t, toast } from "../../../web/kit.js";

/** @import { GameEvent, Showing } from "./droll-types.d.ts" */
/** @import { Scene } from "./types.d.ts" */

/**
 * A message about a seat: `key.you` for the viewer's own, and `key` with the name for another's.
 * @param {Scene} scene
 * @param {string} key
 * @param {number} seat
 * @param {Record<string, string | number>} [values]
 */
export function about({ seat: mine, players }, key, seat, values) {
  return t(seat === mine ? `${key}.you` : key, { name: players[seat].name, ...values });
}

/** @type {(scene: Scene, showing: Showing, guesser: number | null) => string} */
export function voteQuestion(scene, { owner, theme, answers }, guesser) {
  const answer = answers.find((each) => each.guesser === guesser);
  if (!answer) return about(scene, "droll.vote.foul", owner);
  return t(answer.right ? "droll.vote.reject" : "droll.vote.accept", { guess: answer.text, theme });
}

/** @type {(scene: Scene, showing: Showing) => string[]} */
export function outcomeSentences(scene, { owner, theme, answers, points }) {
  return [
    t("droll.say.theme", { theme }),
    ...answers.map(({ guesser, text, verdict, right }) => {
      const outcome = t(
        `droll.verdict.${right ? "right" : verdict === "close" ? "close" : "wrong"}`,
      );
      return about(scene, "droll.say.guess", guesser, { guess: text, outcome });
    }),
    about(scene, "droll.say.points", owner, { count: points[owner] }),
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
      return announce(about(scene, "droll.say.ready", event.seat));
    case "dice_rolled":
      return announce(t("droll.say.rolled"));
    case "countdown_started":
      play("alert");
      return announce(about(scene, "droll.guess.countdown", event.seat));
    case "die_shown":
      return announce(about(scene, "droll.score.title", event.owner));
    case "vote_called":
      if (!view.showing?.vote) return;
      play("alert");
      return announce(voteQuestion(scene, view.showing, event.guesser));
    case "vote_closed":
      play(event.carried ? "good" : "bad");
      return toast(t(event.carried ? "droll.vote.carried" : "droll.vote.lost"));
  }
}

// What the host can do in any room: blank a die or a guess, and in a crowd or a class move on.

import { h, icon, iconButton, openDialog, personName, render, t } from "../../../../web/kit.js";
import { faceTiles } from "../face.js";
import { bestFirst, wordsOf } from "../groups.js";
import { dieColour } from "../marks.js";

/** @import { Answer } from "../droll-types.d.ts" */
/** @import { Face, Scene, Stage } from "../types.d.ts" */

/**
 * @typedef {object} Blankable
 * @property {number} turn
 * @property {number} owner
 * @property {number | null} colour
 * @property {readonly Face[]} faces
 * @property {readonly Answer[]} answers
 */

/**
 * Whether this viewer's word settles a verdict or, without a guesser, a foul.
 * @type {(scene: Scene, guesser: number | null) => boolean}
 */
export const hostDecides = ({ view, seat }, guesser) =>
  !!view.desk && (guesser !== null || view.showing?.owner !== seat);

/**
 * A host among bots has nobody's work to blank.
 * @type {(stage: Stage, scene: Scene) => boolean}
 */
export const mayBlank = (stage, { isHost, players, seat }) =>
  stage.mode === "player" &&
  !!isHost &&
  !!stage.hostAct &&
  players.some(({ bot }, other) => !bot && other !== seat);

/** @type {(stage: Stage, scene: Scene, onclick: () => void) => HTMLElement | false} */
export function hostButton(stage, scene, onclick) {
  const { dice, desk, reviewing } = scene.view;
  const mayMoveOn = !!desk && !reviewing && scene.seat !== null;
  const isOfUse = mayBlank(stage, scene) && (dice.length > 0 || mayMoveOn) && !scene.standings;
  return (
    isOfUse &&
    iconButton(
      dice.length ? "hidden" : "last",
      t(dice.length ? "droll.blank.title" : "droll.host.title"),
      onclick,
    )
  );
}

/** @type {(stage: Stage, scene: Scene, after?: () => void) => HTMLElement | null} */
export function moveOnButton(stage, { view: { desk, phase, reviewing } }, after) {
  if (!desk || reviewing || phase === "finished" || stage.mode !== "player") return null;
  const onclick = () => {
    stage.hostAct?.({ type: "move_on", decision: desk.decision });
    after?.();
  };
  const attributes = { onclick, "data-meaning": `move on ${desk.decision}` };
  return h("button.button.droll-move-on", attributes, icon("last"), t(`droll.host.end_${phase}`));
}

/**
 * The host's sheet for what is on the table. It stays as it was opened, though play goes on, so
 * that nothing moves under the finger.
 * @type {(stage: Stage, scene: Scene) => void}
 */
export function openTools(stage, scene) {
  const { turn, dice, showing } = scene.view;
  const blankables = dice.map(({ owner, colour, faces }) => {
    const isUp = showing?.owner === owner;
    const all = [...stage.sheet(faces), ...(isUp ? stage.sheet(showing.bottom) : [])];
    return { turn, owner, colour, faces: all, answers: isUp ? showing.answers : [] };
  });
  blankables.sort((a, b) => +(b.owner === showing?.owner) - +(a.owner === showing?.owner));
  openBlanking(stage, scene, blankables);
}

/** @type {(stage: Stage, scene: Scene, dice: readonly Blankable[]) => void} */
export function openBlanking(stage, scene, dice) {
  const title = t(dice.length ? "droll.blank.title" : "droll.host.title");
  const { body, close } = openDialog({ title, className: "droll droll-blanking" });
  /** @param {object} action */
  const blank = (action) => () => {
    stage.hostAct?.(action);
    close();
  };

  /** @param {Blankable} die */
  function choices({ turn, owner, colour, faces, answers }) {
    const { name } = scene.players[owner];
    const whole = {
      style: dieColour(colour ?? owner),
      "aria-label": t("droll.blank.die", { name }),
      onclick: blank({ type: "blank_die", turn, die: owner }),
    };
    const guesses = bestFirst(scene, answers)
      .reverse()
      .map((group) => {
        const label = t("droll.blank.guess", { guess: group.text });
        const onclick = blank({ type: "blank_guess", turn, die: owner, guesser: group.guesser });
        return h("button.button", { "aria-label": label, onclick }, wordsOf(scene, group));
      });
    return [
      h("button.droll-strip", whole, personName(name), faceTiles(faces)),
      guesses.length > 0 && h("div.droll-blank-guesses", null, guesses),
    ];
  }

  render(
    body,
    scene.seat !== null && moveOnButton(stage, scene, close),
    dice.length > 0 && h("p.soft", null, t("droll.blank.advice")),
    dice.map(choices),
  );
}

// Objecting to a verdict or a die: a player asks for a vote, and a host who decides just says so.

import { pick, t } from "../../../../web/kit.js";
import { hostDecides } from "../host.js";
import { voteQuestion } from "../narration.js";

/** @import { Action, Showing } from "../droll-types.d.ts" */
/** @import { Group, Scene, Stage } from "../types.d.ts" */

/** Whether a tap on a guess can do anything for this viewer. @param {Scene} scene */
export const hasSay = ({ view, seat }) => !!view.desk || (seat !== null && !view.family_safe);

/** @type {(stage: Stage, scene: Scene, showing: Showing, group: Group, signal: AbortSignal) => unknown} */
export function askVerdict(stage, scene, showing, { guesser, verdict, right, challenged }, signal) {
  if (hostDecides(scene, guesser)) {
    return stage.hostAct({ type: "decide", die: showing.owner, guesser, yes: !right });
  }
  if (challenged || !scene.canAct) return;
  /** @type {Action} */
  const action = { type: "challenge", guesser };
  if (verdict === "close") return stage.act(action);
  const body = t(scene.view.crowd ? "droll.ruling.explain" : "droll.vote.explain");
  return confirm(
    stage,
    scene,
    { title: voteQuestion(scene, showing, guesser), body, signal },
    action,
  );
}

/** @type {(stage: Stage, scene: Scene, showing: Showing, signal: AbortSignal) => Promise<unknown>} */
export async function askFoul(stage, scene, { owner, foul, artists }, signal) {
  const body = t(new Set(artists).size > 1 ? "droll.crew.foul" : "droll.foul.explain");
  const question = { title: t("droll.foul.title"), body, signal };
  if (!hostDecides(scene, null)) {
    return foul === "uncalled" && confirm(stage, scene, question, { type: "call_foul" });
  }
  const yes = foul !== "upheld";
  const choices = [{ value: true, label: t("droll.foul.call"), className: "danger" }];
  if (yes && !(await pick({ ...question, choices }))) return;
  return stage.hostAct({ type: "decide", die: owner, guesser: null, yes });
}

/** @type {(stage: Stage, scene: Scene, showing: Showing, agree: boolean) => Promise<boolean>} */
export function answerVote(stage, scene, { owner, answers, vote }, agree) {
  const guesser = vote?.guesser ?? null;
  if (!hostDecides(scene, guesser)) return stage.act({ type: "vote", agree });
  const counts = answers.some((each) => each.guesser === guesser && each.right);
  return stage.hostAct({ type: "decide", die: owner, guesser, yes: agree !== counts });
}

/**
 * The die's clock is held while the question is open.
 * @type {(stage: Stage, scene: Scene, question: { title: string, body: string, signal: AbortSignal }, action: Action) => Promise<void>}
 */
async function confirm(stage, scene, question, action) {
  const label = t(scene.view.crowd ? "droll.ruling.ask" : "droll.vote.ask");
  stage.act({ type: "consider" });
  const agreed = await pick({
    ...question,
    choices: [{ value: true, label, className: "primary" }],
  });
  if (!question.signal.aborted) stage.act(agreed ? action : { type: "consider", asking: false });
}

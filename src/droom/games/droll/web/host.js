// What the host of a crowd or a class can do for the table.

import { h, icon, iconButton, pick, t } from "../../../web/kit.js";
import { isMine } from "./crews.js";

/** @import { Scene, Stage } from "./types.d.ts" */

/**
 * Whether this viewer's word settles a verdict or, without a guesser, a foul.
 * @type {(scene: Scene, guesser: number | null) => boolean}
 */
export const hostDecides = (scene, guesser) =>
  !!scene.view.desk && (guesser !== null || !isMine(scene, scene.view.showing?.artists ?? []));

/** @type {(stage: Stage, scene: Scene) => HTMLElement | null} */
export function moveOnButton(stage, { view: { desk, phase }, seat }) {
  if (!desk || phase === "reviewing" || phase === "finished") return null;
  const label = t(`droll.host.end_${phase}`);
  const onclick = () => stage.hostAct({ type: "move_on", decision: desk.decision });
  if (seat === null) {
    const attributes = { onclick, "data-meaning": `move on ${desk.decision}` };
    return h("button.button.droll-move-on", attributes, icon("last"), label);
  }
  // A host who plays has room only for an icon, which is easily touched by accident.
  const [title, choices] = [t("droll.host.title"), [{ value: true, label, className: "primary" }]];
  return iconButton("last", title, async () => (await pick({ title, choices })) && onclick());
}

// The shape of the tournament: how many teams and rounds, and whether everyone plays at once.

import { folded, h, icon, iconButton, switchRow, t } from "../../../web/kit.js";
import { MOST } from "./limits.js";

/** @import { Options } from "./droo-types.d.ts" */
/** @import { SetUp } from "./panel.d.ts" */

/** @param {SetUp} setUp */
export function formatSection(setUp) {
  const { options, preview } = setUp.scene;
  /** @type {(step: number) => Partial<Options>} */
  const recount = (step) => ({
    teams: within(2, setUp.scene.preview.teams.length + step),
    placed: {},
  });
  /** @type {(step: number) => Partial<Options>} */
  const lengthen = (step) => ({ rounds: within(1, setUp.scene.preview.rounds + step) });
  /** @param {"all_hands" | "repeats" | "short_games"} name */
  const option = (name) =>
    switchRow({
      label: t(`droo.option.${name}`),
      hint: t(`droo.option.${name}.hint`),
      value: options[name],
      onChange: (value) => setUp.change(() => ({ [name]: value })),
    });
  const changes = [
    ...(options.rounds === null ? [] : [t("droo.rounds", { count: options.rounds })]),
    ...(options.repeats ? [t("droo.option.repeats")] : []),
  ];
  return h(
    "section.paper.droo-format",
    { "aria-label": t("droo.lobby.format") },
    stepper(setUp, "teams", preview.teams.length, recount),
    option("all_hands"),
    folded(t("options.more"), changes, [
      stepper(setUp, "rounds", preview.rounds, lengthen),
      option("short_games"),
      (options.repeats || preview.rounds > preview.usable) && option("repeats"),
    ]),
    h(
      "button.button",
      { onclick: setUp.stage.addPerson },
      icon("plus"),
      t("droo.lobby.add_person"),
    ),
  );
}

/** @type {(least: number, value: number) => number} */
const within = (least, value) => Math.min(MOST, Math.max(least, value));

/**
 * @param {SetUp} setUp
 * @param {"teams" | "rounds"} name
 * @param {number} value
 * @param {(step: number) => Partial<Options>} stepped
 */
function stepper({ scene, change }, name, value, stepped) {
  const follows = scene.options[name] === null && t(`droo.option.${name}.null`);
  return h(
    "div.droo-stepper",
    null,
    h("p", null, h("span.display", null, t(`droo.option.${name}`)), h("span.soft", null, follows)),
    iconButton("minus", t(`droo.lobby.${name}.fewer`), () => change(() => stepped(-1))),
    h("output.display", null, value),
    iconButton("plus", t(`droo.lobby.${name}.more`), () => change(() => stepped(1))),
  );
}

import { optionRows } from "../forms/option-rows.js";
import { expectedOptions } from "../forms/option-schema.js";
import { choiceRow } from "../forms/rows.js";
import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { gameInfo } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { oneAtATime } from "../kit/in-flight.js";
import { t } from "../kit/messages.js";
import { render } from "../kit/render.js";
import { asRefusal } from "../net/refusal.js";
import { botCounts } from "./opponents.js";
import { changeSoloPlan, playAlone, soloPlan } from "./solo.js";

/** @import { Solo } from "./solo.js" */

/**
 * The choices for playing alone.
 * @param {string} game
 * @param {() => void} onChange
 * @param {{ plan: Solo, problem: string }} [refused] Choices to put right, and what is wrong.
 */
export function soloSheet(game, onChange, refused) {
  let { plan, problem } = refused ?? { plan: soloPlan(game), problem: "" };
  const dealing = oneAtATime(deal, redraw);

  function redraw() {
    render(dialog.body, sheet());
  }

  /** @param {Solo} chosen */
  async function deal(chosen) {
    await playAlone(game, chosen).catch((error) => {
      problem = asRefusal(error).message;
    });
  }

  /** @param {Partial<Solo>} changes */
  function change(changes) {
    plan = { ...plan, ...changes };
    problem = "";
    changeSoloPlan(game, plan);
    redraw();
    onChange();
  }

  function sheet() {
    const { levels } = gameInfo(game);
    const bots = choiceRow(
      { label: t("solo.bots"), value: plan.bots, onChange: (bots) => change({ bots }) },
      botCounts(game).map((value) => ({ value, label: String(value) })),
    );
    const level = choiceRow(
      { label: t("solo.level"), value: plan.level, onChange: (level) => change({ level }) },
      levels.map((value) => ({ value, label: t(`level.${value}`) })),
    );
    const options = optionRows(game, { ...expectedOptions(game), ...plan.options }, (changes) =>
      change({ options: { ...plan.options, ...changes } }),
    );
    const start = { onclick: () => dealing.run(plan), "aria-disabled": !!dealing.pending };
    return [
      h("div.shell-rows", null, bots, levels.length > 1 && level, options),
      h(
        "div.shell-dialog-foot",
        null,
        h("p.shell-problem", { role: "alert" }, problem || null),
        h("button.button.primary.large", start, icon("play"), t("home.play")),
      ),
    ];
  }

  const dialog = openDialog({ title: t("solo.title"), body: sheet() });
}

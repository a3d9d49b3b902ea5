// Playing alone: how many bots, how strong, and with which options. Remembered for each game.

import { chooser } from "../forms/controls.js";
import { openingOptions, optionsOf } from "../forms/option-schema.js";
import { optionsForm } from "../forms/options-form.js";
import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { gameInfo } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { recall, remember } from "../kit/storage.js";

/** @import { GameInfo } from "../protocol.d.ts" */
/** @typedef {{ bots: number, level: GameInfo["levels"][number], options: Record<string, any> }} Solo */

const USUAL_BOTS = 3;
// More can be added in a lobby.
const MOST_BOTS = 11;

/**
 * What was chosen last time, as far as the game still allows it.
 * @param {string} game
 * @returns {Solo}
 */
export function soloPlan(game) {
  const { levels } = gameInfo(game);
  const counts = botCounts(game);
  const { bots = USUAL_BOTS, level = "normal", options = {} } = recall(`solo.${game}`) ?? {};
  const known = optionsOf(game).filter(({ name }) => name in options);
  return {
    bots: Math.max(counts[0], Math.min(bots, counts[counts.length - 1])),
    level: levels.includes(level) ? level : levels[0],
    options: {
      ...openingOptions(game),
      ...Object.fromEntries(known.map(({ name }) => [name, options[name]])),
    },
  };
}

/**
 * @param {string} game
 * @param {() => void} onChange
 * @param {(button: HTMLElement) => unknown} onPlay
 */
export function openSoloSetup(game, onChange, onPlay) {
  /** @param {Partial<Solo>} changes */
  function change(changes) {
    remember(`solo.${game}`, { ...recall(`solo.${game}`), ...changes });
    show();
    onChange();
  }
  function show() {
    const plan = soloPlan(game);
    bots.set(plan.bots);
    level.set(plan.level);
    options.set(plan.options);
  }
  const bots = chooser(
    { label: t("solo.bots"), onChange: (count) => change({ bots: count }) },
    botCounts(game).map((value) => ({ value, label: String(value) })),
  );
  const level = chooser(
    { label: t("solo.level"), onChange: (chosen) => change({ level: chosen }) },
    gameInfo(game).levels.map((value) => ({ value, label: t(`level.${value}`) })),
  );
  level.node.hidden = gameInfo(game).levels.length < 2;
  const options = optionsForm(game, (changes) =>
    change({ options: { ...recall(`solo.${game}`)?.options, ...changes } }),
  );
  const onclick = () => onPlay(start);
  const start = h("button.button.primary.large", { onclick }, icon("play"), t("home.play"));
  show();
  const rows = h("div.shell-rows", null, bots.node, level.node, options.node);
  openDialog({ title: t("solo.title"), body: [rows, h("div.shell-dialog-foot", null, start)] });
}

/** @param {string} game */
function botCounts(game) {
  const { min_seats, max_seats } = gameInfo(game);
  const fewest = min_seats - 1;
  const most = Math.max(fewest, Math.min(max_seats - 1, MOST_BOTS));
  return Array.from({ length: most - fewest + 1 }, (_, step) => fewest + step);
}

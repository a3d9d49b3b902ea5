// The illustrated rules.

import { h, icon, t } from "../../../web/kit.js";
import { cardPicture } from "./art/card.js";
import { KNOCKOUT_AT } from "./limits.js";
import { billBurst, demandBubble } from "./middle.js";

/** @import { HowToPage } from "../../../web/screen.d.ts" */

const HOUSE_RULES = ["seven_zero", "jump_in", "no_stacking", "must_play", "draw_until_playable"];

/** @param {string} names Card names, with spaces between. */
function fan(names) {
  const cards = names.split(" ").map(cardPicture);
  cards.forEach((card, index) => {
    card.style.setProperty("--offset", String(index - (cards.length - 1) / 2));
  });
  return h("span.drumbl-lesson-fan", null, cards);
}

/** Each picture, and about how many cards wide it is. @type {Record<string, [number, () => Node[]]>} */
const PICTURES = {
  goal: [4.4, () => [fan("red-0 yellow-1 red-2 green-3 blue-6 yellow-8 blue-9")]],
  hand: [2.9, () => [fan("red-0 yellow-1 green-3 blue-9")]],
  match: [3.8, () => [fan("red-7"), icon("next"), fan("red-2 blue-7 wild")]],
  turns: [3.3, () => [fan("green-skip"), fan("yellow-reverse"), fan("wild")]],
  bills: [4.6, () => [fan("blue-draw2 red-draw2 draw4"), billBurst(8), fan("deflect")]],
  demands: [
    4.6,
    () => [fan("yellow-fetch"), demandBubble("blue"), fan("green-dig"), demandBubble(0)],
  ],
  hands: [3.3, () => [fan("swap"), icon("shuffle"), fan("scramble")]],
  modes: [3.8, () => [fan("green-dump"), fan("draw6 draw10"), billBurst(16)]],
  winning: [4, () => [fan("red-9 blue-skip wild"), icon("next"), icon("trophy")]],
  clock: [3.3, () => [icon("clock"), fan("back back back")]],
  house: [3.6, () => [fan("blue-7 green-0"), fan("yellow-5 yellow-5")]],
};

/** @type {(picture: string, title: string, text: string) => HowToPage} */
function page(picture, title, text) {
  const [cardsWide, art] = PICTURES[picture];
  const style = { "--cards-wide": cardsWide };
  return { title, text, art: h("div.drumbl.drumbl-lesson", { style }, art()) };
}

/** @type {(name: string, textKey?: string) => HowToPage} */
function rule(name, textKey = `${name}.text`) {
  return page(name, t(`drumbl.how_to.${name}.title`), t(`drumbl.how_to.${textKey}`));
}

/**
 * At a table, its house rules come first, since even those who know the game must look them up.
 * @param {Record<string, any>} [options]
 * @returns {HowToPage[]}
 */
export function howTo(options) {
  const bills = rule("bills", options?.no_stacking ? "unstacked.text" : undefined);
  const rules = ["goal", "match", "turns"].map((name) => rule(name));
  rules.push(bills, rule("demands"), rule("hands"));
  if (!options) return [...rules, rule("modes"), rule("house")];
  const house = HOUSE_RULES.filter((rule) => options[rule])
    .map((rule) => t(`drumbl.option.${rule}.hint`))
    .join(" ");
  return [
    ...(house ? [page("house", t("drumbl.group.house"), house)] : []),
    ...rules,
    modePage(options),
    rule("clock", options.turn_seconds === 0 ? "clock.off" : undefined),
  ];
}

/** @param {Record<string, any>} options */
function modePage({ mode = "classic", target, knockout_at = KNOCKOUT_AT }) {
  const goal = target === 1 ? "single" : target ? "target" : "target_a_seat";
  const scoring = [
    t("drumbl.how_to.mode.points"),
    t(`drumbl.how_to.mode.${goal}`, { count: target }),
  ];
  if (mode === "knockout")
    scoring.unshift(t("drumbl.how_to.mode.knockout", { count: knockout_at }));
  const text = mode === "race" ? t("drumbl.how_to.mode.race") : scoring.join(" ");
  return page(mode === "knockout" ? "modes" : "winning", t(`drumbl.option.mode.${mode}`), text);
}

/**
 * @param {Record<string, any>} [options]
 * @returns {HowToPage[]}
 */
export function lesson({ mode = "classic", knockout_at: count = KNOCKOUT_AT } = {}) {
  /** @type {(picture: string, title: string, text: string) => HowToPage} */
  const card = (picture, title, text) =>
    page(picture, t(title), t(`drumbl.lesson.${text}`, { count }));
  return [
    card("hand", "drumbl.how_to.goal.title", "aim"),
    card("match", "drumbl.how_to.match.title", "move"),
    card(mode === "knockout" ? "modes" : "winning", "drumbl.lesson.winning", mode),
  ];
}

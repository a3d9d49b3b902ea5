// The guesses at one die: a row each at a small table, and a cloud of equal ones at a big one.

import { formatList, h, icon, personName, seatName, t } from "../../../../web/kit.js";
import { gather, sighting, wordsOf } from "../groups.js";
import { isBig, portraitOf } from "../marks.js";

/** @import { Showing } from "../droll-types.d.ts" */
/** @import { Group, Scene } from "../types.d.ts" */

/**
 * How far the show has come.
 * @typedef {object} Progress
 * @property {number} laid The share of a cloud that is in place, if still unseen.
 * @property {number} shown How many groups lie face up.
 * @property {boolean} teasing
 * @property {boolean} turning
 * @property {boolean} named
 * @property {boolean} judged
 * @property {((group: Group) => void) | null} onpick Null for someone who has no say.
 */

const FEW_FACES = 4;
const MOST_NAMES = 8;

/** @type {(scene: Scene, group: Group) => boolean} */
const isHeld = ({ view }, { text }) => view.family_safe && !text;

/**
 * The groups that come before the theme, and those that come with it. The judge's verdict sorts
 * them, so that a vote moves none. At a big table the most popular come last.
 * @type {(scene: Scene, showing: Showing) => [before: Group[], after: Group[]]}
 */
export function runningOrder(scene, showing) {
  const groups = gather(scene, showing).filter((group) => !isHeld(scene, group));
  if (!isBig(scene) && !scene.view.family_safe) return [groups, []];
  groups.sort(
    (a, b) =>
      +(a.verdict === "close") - +(b.verdict === "close") || a.guessers.length - b.guessers.length,
  );
  return [
    groups.filter((each) => each.verdict !== "yes"),
    groups.filter((each) => each.verdict === "yes"),
  ];
}

/** @type {(scene: Scene, showing: Showing, progress: Progress) => HTMLElement} */
export function answerList(scene, showing, progress) {
  if (isBig(scene) && !progress.laid) return h("div.droll-sky");
  const all = runningOrder(scene, showing).flat();
  const groups = isBig(scene) ? all.slice(0, Math.ceil(all.length * progress.laid)) : all;
  const held = gather(scene, showing).filter((group) => isHeld(scene, group));
  const count = held.flatMap((group) => group.guessers).length;
  const cards = [
    count > 0 && h("p.droll-held.display", null, icon("hidden"), t("droll.score.held", { count })),
    ...groups.map((group, at) => answerCard(scene, group, at, progress)),
    !count && !groups.length && h("p.droll-advice.display", null, t("droll.score.nobody")),
  ];
  if (!isBig(scene)) return h("div.droll-answers", { inert: !!showing.vote }, cards);
  const region = { role: "region", "aria-label": t("droll.score.guesses"), tabindex: 0 };
  return h(
    "div.droll-sky",
    { ...region, inert: !!showing.vote },
    h("div.droll-cloud", null, cards),
  );
}

/** @type {(scene: Scene, group: Group, at: number, progress: Progress) => HTMLElement} */
function answerCard(scene, group, at, { shown, turning, named, judged, onpick }) {
  const { id, guessers, verdict, right, challenged } = group;
  const outcome = right ? "right" : verdict === "close" && !challenged ? "close" : "wrong";
  const isMine = guessers.some((seat) => seat === scene.seat);
  const seats = [...guessers].sort((a, b) => +(b === scene.seat) - +(a === scene.seat));
  const isStar = verdict === "yes" && isBig(scene);
  const faces = seats.slice(0, isStar ? MOST_NAMES : FEW_FACES);
  // Faces are costly to draw, so they are spread over the beats.
  const hasFaces = at < shown || named || !isBig(scene);
  // A crowd's misses fade as the die turns over, which leaves a slow phone less to do at once.
  const isJudged = judged || (turning && isBig(scene) && outcome === "wrong");
  const attributes = {
    key: id,
    class: { shown: at < shown, mine: isMine, star: isStar },
    style: { "--at": isBig(scene) ? 0 : at },
    "data-group": id,
    "data-outcome": isJudged && outcome,
    "data-meaning": `${id} ${judged} ${right}`,
    onclick: onpick && (() => onpick(group)),
  };
  return h(
    onpick ? "button.droll-answer" : "div.droll-answer",
    attributes,
    h(
      "span.droll-authors",
      null,
      faces.map((seat) => (hasFaces ? portraitOf(scene, seat) : h("span.droll-faceless"))),
    ),
    h(
      "span.droll-saying",
      null,
      personName(authors(scene, seats, isStar ? MOST_NAMES : 1)),
      wordsOf(scene, group),
      !isStar && sighting(group),
    ),
    // Thirty crosses would hide the names.
    isJudged && (outcome === "wrong" && isBig(scene) ? spoken(outcome) : stamp(outcome, !!onpick)),
  );
}

/** "Ann… 4×", since "+3" would read as points. @type {(scene: Scene, seats: number[], most: number) => string} */
function authors(scene, seats, most) {
  const names = seats.slice(0, most).map((seat) => seatName(scene, seat));
  if (seats.length === 1) return names[0];
  return seats.length > most ? `${names.join(", ")}…\u00a0${seats.length}×` : formatList(names);
}

/** @param {string} outcome */
const spoken = (outcome) => h("span.sr-only", null, t(`droll.verdict.${outcome}`));

/** @type {(outcome: string, mayAsk: boolean) => HTMLElement} */
function stamp(outcome, mayAsk) {
  const close = t(mayAsk ? "droll.verdict.offer" : "droll.verdict.close");
  const sign = [icon(outcome === "right" ? "check" : "close"), spoken(outcome)];
  return h("span.droll-stamp.display", { key: outcome }, outcome === "close" ? close : sign);
}

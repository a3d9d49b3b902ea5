// A short sentence for each event, as one viewer would be told it.

import { formatList, ordinal, t, tAbout } from "../../../web/kit.js";
import { MISSES_TO_FORFEIT } from "./limits.js";
import { cardName, colourName, parseCard, wantedName } from "./names.js";

/** @import { GameEvent, View } from "./drumbl-types.d.ts" */
/** @import { Scene } from "./scene.d.ts" */

/**
 * @typedef {object} Sentence
 * @property {string} text
 * @property {boolean} [befell] It happened to the viewer, who should not miss it.
 * @property {boolean} [unwritten] The table shows it already, so it is only spoken.
 * @property {boolean} [headline] The shared screen's voice says it.
 */

const MOST_CARDS_NAMED = 4;
const HEADLINES = ["last_card", "paid", "swapped", "knocked_out", "went_out", "round_won"];

/**
 * What has become of the viewer's hand since they last moved, whether or not they saw it happen.
 * @param {Scene} scene
 */
export function meanwhile({ view, players }) {
  if (!view.meanwhile || view.seat === null || view.turn === null) return "";
  // Someone who is out makes no move that would clear it.
  if (view.out[view.seat]) return "";
  const { new_round, hand_from, swapped, moves, drawn = [], played = [] } = view.meanwhile;
  const count = view.misses[view.seat];
  /** @type {(key: string, names: string[]) => string | false} */
  const listed = (key, names) => {
    const isLong = names.length > MOST_CARDS_NAMED;
    const cards = isLong
      ? t("drumbl.cards", { count: names.length })
      : formatList(names.map(cardName));
    return names.length > 0 && t(key, { cards });
  };
  const handKey = swapped ? "drumbl.meanwhile.swapped" : "drumbl.said.rotated.you";
  return [
    new_round && t("drumbl.meanwhile.new_round"),
    hand_from != null && t(handKey, { name: players[hand_from].name }),
    moves && t(count ? "drumbl.said.timed_out.you" : "drumbl.said.moved_for.you", { count }),
    listed("drumbl.meanwhile.drawn", drawn),
    listed("drumbl.meanwhile.played", played),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Why a seat forfeited, as the end of a message's key. @type {(view: View, seat: number) => string} */
export function forfeitKey({ misses }, seat) {
  return misses[seat] >= MISSES_TO_FORFEIT ? "missed_three" : "forfeited";
}

/** What gave a seat its place. @type {(view: View, seat: number) => string} */
export function placedBy(view, seat) {
  const { out, result, scores, counts, target } = view;
  if (out[seat] === "forfeited") return t(`drumbl.ending.${forfeitKey(view, seat)}`);
  const isLevel = scores.some((score, other) => other !== seat && score === scores[seat]);
  const points = t("drumbl.points", { count: scores[seat] });
  if (target !== null && (!isLevel || result?.winner === seat)) return points;
  const wasPlayedOut = result && (target === 1 || scores[result.winner] >= (target ?? 0));
  const held = wasPlayedOut
    ? t("drumbl.ending.in_hand", { count: result.points[seat] })
    : out[seat] === "knocked_out"
      ? t("drumbl.flag.knocked_out")
      : counts[seat] && t("drumbl.cards_left", { count: counts[seat] });
  return [scores[seat] && points, held].filter(Boolean).join(" · ");
}

/** A frame of the history. @param {Scene} scene */
export function describe(scene) {
  const { view } = scene;
  const text = narrate(scene)
    .map((sentence) => sentence.text)
    .join(" ");
  const hasRounds = view.target !== null && view.target > 1;
  return { text, heading: hasRounds ? t("drumbl.round", { round: view.round }) : undefined };
}

/**
 * @param {Scene} scene
 * @returns {Sentence[]}
 */
export function narrate(scene) {
  const actor = scene.events.find((event) => event.type === "played")?.seat ?? -1;
  const sentences = scene.events.flatMap((event) => sentencesFor(event, actor, scene) ?? []);
  const [first] = scene.events;
  const isForMe = first?.type === "timed_out" && first.seat === scene.seat;
  // A move that was made for the viewer is written once, by `meanwhile`.
  return isForMe && scene.view.meanwhile?.moves
    ? sentences.map(({ text }) => ({ text, unwritten: true }))
    : sentences;
}

/**
 * @param {GameEvent} event
 * @param {number} actor Whoever played a card in this step.
 * @param {Scene} scene
 * @returns {Sentence | Sentence[] | undefined}
 */
function sentencesFor(event, actor, scene) {
  const isMine = "seat" in event && event.seat === scene.seat;
  const nameOf = (/** @type {number} */ seat) => scene.players[seat]?.name ?? "";
  /** @type {(key: string, values?: Record<string, string | number>, befalls?: boolean) => Sentence} */
  const about = (key, values, befalls = false) => ({
    text: tAbout(scene, "seat" in event ? event.seat : actor, `drumbl.said.${key}`, values),
    befell: befalls && isMine,
    headline: HEADLINES.includes(key),
  });

  switch (event.type) {
    case "dealt":
      return { text: t("drumbl.said.dealt", { round: event.round, card: cardName(event.top) }) };
    case "played": {
      const card = cardName(event.card);
      const isWild = !parseCard(event.card).colour;
      const verb = event.jumped_in ? "jumped_in" : isWild ? "played_wild" : "played";
      const said = [about(verb, { card, colour: colourName(event.colour) })];
      if (event.thrown.length) said.push(about("dumped", { count: event.thrown.length }));
      const keepsHand = !scene.events.some(({ type }) => type === "swapped" || type === "rotated");
      if (keepsHand && scene.view.counts[event.seat] === 1)
        said.push({ ...about("last_card"), unwritten: true });
      return said;
    }
    case "drew": {
      const { count, cards, reason } = event;
      if (!count) return about("drew_nothing", {}, true);
      if (reason === "bill") return about("paid", { count }, true);
      if (!cards || count > MOST_CARDS_NAMED) return about("drew", { count });
      const verb =
        reason === "turn" && !scene.view.drawn && count === 1 && !scene.canAct
          ? "drew_and_passed"
          : "drew_named";
      return about(verb, { cards: formatList(cards.map(cardName)) }, verb === "drew_and_passed");
    }
    case "kept":
      return about("kept");
    case "skipped":
      return about("skipped", { by: nameOf(actor) }, true);
    case "billed":
      return { ...about("billed", { count: event.total }), unwritten: isMine };
    case "demanded":
      return { ...about("demanded", { wanted: wantedName(event.wanted) }), unwritten: isMine };
    case "swapped":
      if (event.target === scene.seat) return { ...about("swapped.with_you"), unwritten: true };
      return about("swapped", { other: nameOf(event.target) });
    case "rotated": {
      const at = event.seats.indexOf(scene.seat ?? -1);
      if (at < 0) return { text: t("drumbl.said.rotated") };
      const name = nameOf(event.seats.at(at - 1) ?? actor);
      return { text: t("drumbl.said.rotated.you", { name }), unwritten: actor !== scene.seat };
    }
    case "reversed":
    case "reshuffled":
      return { text: t(`drumbl.said.${event.type}`) };
    case "timed_out":
      if (scene.view.out[event.seat] === "forfeited") return;
      return about(event.is_miss ? "timed_out" : "moved_for", { count: event.misses });
    case "knocked_out":
      return about("knocked_out", { count: scene.view.knockout_at ?? 0 }, true);
    case "forfeited":
      return about(forfeitKey(scene.view, event.seat));
    case "went_out":
      return about("went_out", { place: ordinal(event.place) });
    case "round_won":
      return about("round_won", { count: event.points });
  }
}

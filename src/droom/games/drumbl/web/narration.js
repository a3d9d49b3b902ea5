// A short sentence for each event, as one viewer would be told it.

import { formatList, ordinal, t, tAbout } from "../../../web/kit.js";
import { cardName, colourName, parseCard, wantedName } from "./names.js";

/** @import { GameEvent } from "./drumbl-types.d.ts" */
/** @import { Scene } from "./scene.d.ts" */

/**
 * @typedef {object} Sentence
 * @property {string} text
 * @property {boolean} [befell] It happened to the viewer, who should not miss it.
 * @property {boolean} [unwritten] The table shows it already, so it is only spoken.
 */

const MOST_CARDS_NAMED = 4;

/**
 * @param {Scene} scene
 * @returns {Sentence[]}
 */
export function narrate(scene) {
  const actor = scene.events.find((event) => event.type === "played")?.seat ?? -1;
  return scene.events.flatMap((event) => sentencesFor(event, actor, scene) ?? []);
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
      if (event.target === scene.seat) return { ...about("swapped.with_you"), befell: true };
      return about("swapped", { other: nameOf(event.target) });
    case "rotated": {
      const at = event.seats.indexOf(scene.seat ?? -1);
      if (at < 0) return { text: t("drumbl.said.rotated") };
      const name = nameOf(event.seats.at(at - 1) ?? actor);
      return { text: t("drumbl.said.rotated.you", { name }), befell: true };
    }
    case "reversed":
    case "reshuffled":
      return { text: t(`drumbl.said.${event.type}`) };
    case "timed_out":
      return about("timed_out", { count: event.misses }, true);
    case "knocked_out":
      return about("knocked_out", { count: scene.view.knockout_at ?? 0 }, true);
    case "forfeited":
      return about("forfeited", {}, true);
    case "went_out":
      return about("went_out", { place: ordinal(event.place) });
    case "round_won":
      return about("round_won", { count: event.points });
  }
}

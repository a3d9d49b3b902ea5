// The lines that say what has just happened, whose turn it is and what can be done about it.

import {
  clock,
  formatList,
  h,
  ordinal,
  personName,
  playerTile,
  t,
  tNodes,
} from "../../../web/kit.js";
import { pileSentence } from "./middle.js";
import { cardName, colourName, parseCard, wantedIn, wantedName } from "./names.js";
import { forfeitKey, meanwhile } from "./narration.js";
import { standing } from "./seats.js";

/** @import { View } from "./drumbl-types.d.ts" */
/** @import { Recent } from "./recent.js" */
/** @import { Scene } from "./scene.d.ts" */

/** @type {(scene: Scene, recent: Recent) => Element} */
export function news(scene, { befell, latest }) {
  const text = `${meanwhile(scene)} ${befell}`.trim();
  const mine = h("p.drumbl-befell", { key: text, "data-uncovered": true }, text || null);
  return h("div.drumbl-news", null, mine, h("p", null, latest));
}

/** @param {Scene} scene */
export function status(scene) {
  const { view, seat, canAct } = scene;
  const [heading, help] = canAct ? promptIn(view) : [waitingFor(scene), standingIn(view)];
  return h(
    "div.drumbl-status",
    { class: { lit: canAct } },
    h("div.drumbl-me", null, seat !== null && playerTile(scene, seat, standing(scene, seat))),
    h(
      "div.drumbl-words",
      null,
      h("h2.drumbl-title", null, heading),
      h("p.drumbl-hint", null, help),
    ),
    // Someone who may jump in is awaited, but it is not their turn.
    clock(view.turn === null ? null : scene.countdown, { unhurried: canAct && view.turn !== seat }),
  );
}

/** What a screen reader says when the player may move. @param {Scene} scene */
export function spokenPrompt({ view }) {
  const [heading, help] = promptIn(view);
  const cards = formatList(view.playable.map(cardName));
  const offer = cards ? t("drumbl.prompt.playable", { cards }) : help;
  const isOrdinary = !view.bill && !view.demand && !view.drawn;
  return [heading, isOrdinary && pileSentence(view), offer].filter(Boolean).join(" ");
}

/**
 * @param {View} view
 * @returns {[heading: string, help: string]}
 */
function promptIn(view) {
  const wanted = wantedIn(view);
  const canPlay = view.playable.length > 0;
  if (view.turn !== view.seat) return [t("drumbl.prompt.jump"), t("drumbl.hint.jump")];
  if (view.drawn) {
    return [
      t("drumbl.prompt.drawn"),
      t(view.can_keep ? "drumbl.hint.keep" : "drumbl.hint.must_play"),
    ];
  }
  if (view.bill) {
    const count = view.bill;
    return [
      t("drumbl.prompt.bill", { count }),
      t(canPlay ? "drumbl.hint.pass_on" : "drumbl.hint.pay"),
    ];
  }
  if (wanted !== null) {
    const help = !view.can_draw ? "answer" : canPlay ? "wild_or_draw" : "search";
    return [t("drumbl.prompt.demand", { wanted: wantedName(wanted) }), t(`drumbl.hint.${help}`)];
  }
  return [t("drumbl.prompt.turn"), canPlay ? matchHint(view) : t("drumbl.hint.draw")];
}

/** @param {View} view */
function matchHint(view) {
  const top = parseCard(view.top);
  const colour = colourName(view.colour);
  if (!top.colour) return t("drumbl.hint.colour", { colour });
  return t("drumbl.hint.match", {
    colour,
    kind: /^\d$/.test(top.kind) ? top.kind : t(`drumbl.power.${top.kind}`),
  });
}

/** @param {Scene} scene */
function waitingFor({ view, players, standings }) {
  if (view.turn === null)
    return t(standings || view.target === null ? "drumbl.game_over" : "drumbl.round_over");
  return tNodes("drumbl.turn_of", { name: personName(players[view.turn].name) });
}

/** Why the player is only watching, or else what is being played for. @param {View} view */
function standingIn(view) {
  if (view.seat !== null) {
    const out = view.out[view.seat];
    const place = view.finishers.indexOf(view.seat) + 1;
    if (out === "forfeited") return t(`drumbl.said.${forfeitKey(view, view.seat)}.you`);
    if (out) return t(`drumbl.standing.${out}`, { place: ordinal(place) });
  }
  if (view.target === null) return t("drumbl.standing.race");
  if (view.target === 1) return t("drumbl.standing.single");
  return t("drumbl.standing.round", { round: view.round, target: view.target });
}

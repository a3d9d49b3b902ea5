// The hands and points between rounds, and Drumbl's part of the end-of-game panel.

import {
  avatar,
  clockBar,
  countUp,
  h,
  icon,
  personName,
  reducedMotion,
  t,
  tNodes,
} from "../../../web/kit.js";
import { cardPicture } from "./art/card.js";
import { cardName } from "./names.js";

/** @import { Ending } from "../../../web/screen.d.ts" */
/** @import { RoundResult } from "./drumbl-types.d.ts" */
/** @import { Scene } from "./scene.d.ts" */

// The panel waits for the winning card to land; scores.css has the same delay.
const ARRIVAL_MS = 900;

export function createRoundScores() {
  const clock = clockBar({ digits: false });
  const panel = h("section.drumbl-scores.paper", {
    tabindex: -1,
    "aria-label": t("drumbl.round_over"),
  });
  const node = h("div.drumbl-scrim", { hidden: true }, panel);
  let shownRound = 0;

  /** @param {Scene | null} scene Null while a round is being played. */
  function update(scene) {
    const result = scene?.view.result;
    node.hidden = !result;
    clock.set(scene?.countdown ?? null);
    if (!scene || !result || shownRound === scene.view.round) return;
    shownRound = scene.view.round;
    panel.replaceChildren(
      h("h2", null, headline(scene, result)),
      h(
        "p.soft",
        { hidden: result.how === "went_out" },
        result.how !== "went_out" && t(`drumbl.how.${result.how}`),
      ),
      h("p.drumbl-scores-goal.display", null, t("drumbl.goal", { target: scene.view.target ?? 0 })),
      tally(scene, result),
      h("div.drumbl-next.soft", null, t("drumbl.next_round"), clock.node),
    );
  }

  return { node, update, focus: () => panel.focus({ preventScroll: true }) };
}

/** @type {(scene: Scene) => Ending} */
export function endingOf(scene) {
  const { view } = scene;
  const scores = view.out.map((out, seat) => {
    if (out === "forfeited") return t("drumbl.flag.forfeited");
    if (view.target !== null) return t("drumbl.points", { count: view.scores[seat] });
    return view.counts[seat] ? t("drumbl.cards_left", { count: view.counts[seat] }) : "";
  });
  if (!view.result) return { scores };
  const body = h(
    "div.drumbl.drumbl-last-round",
    null,
    h("h3", null, headline(scene, view.result)),
    tally(scene, view.result),
  );
  return { scores, body };
}

/** @type {(scene: Scene, result: RoundResult) => (Node | string)[]} */
function headline({ seat, players, view }, { winner }) {
  const key = winner === seat ? "drumbl.wins_round.you" : "drumbl.wins_round";
  return tNodes(key, { name: personName(players[winner].name), round: view.round });
}

/** @type {(scene: Scene, result: RoundResult) => HTMLElement} */
function tally(scene, result) {
  const { view, players } = scene;
  const won = result.points.reduce((sum, points) => sum + points, 0);
  const others = [...players.keys()].filter((seat) => seat !== result.winner);
  const rows = [result.winner, ...others.sort((a, b) => view.scores[b] - view.scores[a])].map(
    (seat) => {
      const isWinner = seat === result.winner;
      const score = view.scores[seat];
      const before = isWinner ? score - won : score;
      const total = h("span", null, reducedMotion() ? score : before);
      setTimeout(countUp, ARRIVAL_MS, total, before, score);
      const share = (/** @type {number} */ points) => Math.min(1, points / (view.target ?? 1));
      return h(
        "li.drumbl-tally-row",
        { class: { winner: isWinner } },
        avatar(players[seat]),
        h("span.drumbl-tally-name.display", null, personName(players[seat].name)),
        h(
          "span.drumbl-tally-total.display",
          null,
          icon("star"),
          total,
          h("span.sr-only", null, t("drumbl.score")),
        ),
        h("span.drumbl-tally-bar", { style: { "--from": share(before), "--to": share(score) } }),
        isWinner
          ? h("span.drumbl-tally-gain.display", null, icon("trophy"), `+${won}`)
          : handShown(scene, seat, result.points[seat]),
      );
    },
  );
  return h("ol.drumbl-tally", null, rows);
}

/** @type {(scene: Scene, seat: number, points: number) => HTMLElement} */
function handShown({ view }, seat, points) {
  const hand = view.hands?.[seat] ?? [];
  const out = view.out[seat];
  const spoken = { role: "img", "aria-label": hand.map(cardName).join(", ") };
  return h(
    "span.drumbl-tally-hand",
    null,
    hand.length
      ? h(
          "span.drumbl-spread",
          spoken,
          hand.map((name) => h("span", null, cardPicture(name))),
        )
      : h("span.drumbl-spread.soft", null, out && out !== "went_out" && t(`drumbl.flag.${out}`)),
    h("span.soft", null, t("drumbl.points", { count: points })),
  );
}

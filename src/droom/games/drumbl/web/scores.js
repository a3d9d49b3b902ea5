// The hands and points between rounds, and Drumbl's part of the end-of-game panel.

import { avatar, clock, counter, h, icon, personName, t, tAbout } from "../../../web/kit.js";
import { keptCard } from "./art/card.js";
import { cardName } from "./names.js";

/** @import { RoundResult } from "./drumbl-types.d.ts" */
/** @import { Scene } from "./scene.d.ts" */

// The panel waits for the winning card to land; scores.css has the same delay.
const ARRIVAL_MS = 900;
const USUAL_SEATS = 5;

/** @type {(scene: Scene, result: RoundResult) => Element} */
export function roundScores(scene, result) {
  const wait = clock(scene.countdown, { bar: true, digits: false });
  const panel = h(
    "section.drumbl-scores.paper",
    { tabindex: 0, "data-focus": "round", "aria-label": t("drumbl.round_over") },
    h("h2", null, headline(scene, result)),
    result.how !== "went_out" && h("p.soft", null, t(`drumbl.how.${result.how}`)),
    h("p.drumbl-scores-goal.display", null, t("drumbl.goal", { target: scene.view.target ?? 0 })),
    tally(scene, result),
    h("div.drumbl-next.soft", null, t("drumbl.next_round"), wait),
  );
  return h("div.drumbl-scrim", { key: scene.view.round }, panel);
}

/** @type {(scene: Scene, result: RoundResult) => Element} */
export function lastRound(scene, result) {
  const heading = h("h3", null, headline(scene, result));
  return h("div.drumbl.drumbl-last-round", null, heading, tally(scene, result));
}

/** @type {(scene: Scene, result: RoundResult) => string} */
function headline(scene, { winner }) {
  return tAbout(scene, winner, "drumbl.wins_round", { round: scene.view.round });
}

/** @type {(scene: Scene, result: RoundResult) => HTMLElement} */
function tally(scene, result) {
  const { view, players } = scene;
  const won = result.points.reduce((sum, points) => sum + points, 0);
  const others = [...players.keys()].filter((seat) => seat !== result.winner);
  const rows = [result.winner, ...others.sort((a, b) => view.scores[b] - view.scores[a])].map(
    (seat) => {
      const isWinner = seat === result.winner;
      const [score, out] = [view.scores[seat], view.out[seat]];
      const before = isWinner ? score - won : score;
      const share = (/** @type {number} */ points) => Math.min(1, points / (view.target ?? 1));
      return h(
        "li.drumbl-tally-row",
        { class: { winner: isWinner } },
        avatar(players[seat]),
        h(
          "span.drumbl-tally-name.display",
          null,
          personName(players[seat].name),
          out && out !== "went_out" && h("span.drumbl-flag", null, t(`drumbl.flag.${out}`)),
        ),
        h(
          "span.drumbl-tally-total.display",
          null,
          icon("star"),
          counter(score, String, before, ARRIVAL_MS),
          h("span.sr-only", null, t("drumbl.score")),
        ),
        h("span.drumbl-tally-bar", { style: { "--from": share(before), "--to": share(score) } }),
        isWinner
          ? h("span.drumbl-tally-gain.display", null, icon("trophy"), `+${won}`)
          : handShown(scene, seat, result.points[seat]),
      );
    },
  );
  return h("ol.drumbl-tally", { class: { crowded: rows.length > USUAL_SEATS } }, rows);
}

/** @type {(scene: Scene, seat: number, points: number) => HTMLElement} */
function handShown({ view }, seat, points) {
  const hand = view.hands?.[seat] ?? [];
  const spoken = { role: "img", "aria-label": hand.map(cardName).join(", ") };
  return h(
    "span.drumbl-tally-hand",
    null,
    h("span.drumbl-spread", hand.length ? spoken : null, hand.map(keptCard)),
    h("span.soft.display", null, t("drumbl.points", { count: points })),
  );
}

import { h } from "../kit/dom.js";
import { gameCover, gameInfo, gameKind, games, gameTitle } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";

/**
 * Every game as a picture, of which one is chosen.
 * @param {string} chosen
 * @param {(game: string) => void} onChoose
 */
export function gameTiles(chosen, onChoose) {
  const tiles = games.map(({ id }, index) =>
    h(
      "label.shell-tile",
      { style: { "--index": index } },
      h("input", {
        type: "radio",
        name: "game",
        value: id,
        checked: id === chosen,
        onchange: () => onChoose(id),
      }),
      h(
        "span.shell-tile-card",
        null,
        gameCover(id),
        h("span.display", null, gameTitle(id), " ", h("small", null, gameKind(id))),
      ),
      h("span.shell-tile-seats.display", { "aria-hidden": true }, icon("people"), seatCounts(id)),
      h("span.shell-tile-tick", null, icon("check")),
    ),
  );
  return h("div.shell-tiles", { role: "radiogroup", "aria-label": t("home.games") }, tiles);
}

/** @param {string} game */
function seatCounts(game) {
  const { min_seats, max_seats } = gameInfo(game);
  return [...new Set([min_seats, max_seats])].join("–");
}

/** "2–8 players". @param {string} game */
export function seatRange(game) {
  const { min_seats: low, max_seats: high } = gameInfo(game);
  return low === high ? t("game.seats_exactly", { count: low }) : t("game.seats", { low, high });
}

// The games on offer, and whether there are enough of them.

import { h, icon, play, t } from "../../../web/kit.js";
import { coverOf, isTableGame, seatsOf, titleOf } from "./offers.js";
import { addTableGames, editTableGame } from "./table-games.js";

/** @import { Listing, Preview } from "./droo-types.d.ts" */
/** @import { SetUp } from "./panel.d.ts" */

/** @param {SetUp} setUp */
export function gamesSection(setUp) {
  const { preview, isHost } = setUp.scene;
  const { usable, rounds, games, table_games: tableGames } = preview;
  const lacking = usable < rounds || preview.problem === "no_tiebreaker";
  const adder = { onclick: () => addTableGames(setUp) };
  const add = h("button.button", adder, icon("plus"), t("droo.lobby.add_table_game"));
  const shorten = { onclick: () => setUp.change(() => ({ rounds: usable })) };
  const fewer = h("button.button", shorten, t("droo.lobby.fewer_rounds", { count: usable }));
  const tiles = [...games, ...tableGames]
    .filter(({ offered }) => offered || isHost)
    .map((listing) => h("li", { key: listing.offer.game }, tile(setUp, listing)));
  return h(
    "section",
    null,
    h("div.droo-bar", null, h("h2", null, t("droo.lobby.games"))),
    h(
      "div.droo-note",
      { class: { problem: lacking } },
      h("p", null, gamesNote(preview)),
      isHost && lacking && [add, usable < rounds && usable > 0 && fewer],
    ),
    h("ul.droo-shelf", null, tiles),
    isHost && !lacking && h("div.droo-buttons", null, add),
  );
}

/**
 * @param {SetUp} setUp
 * @param {Listing} listing
 */
function tile(setUp, listing) {
  const { offer, offered, fits } = listing;
  const { preview, isHost } = setUp.scene;
  const look = { class: { off: !offered || !fits } };
  const content = [
    coverOf(offer),
    h("bdi.display", null, titleOf(offer)),
    !fits && h("span.droo-unfit", null, icon("warning"), " ", seatsOf(offer)),
  ];
  if (!isHost) return h("div.droo-tile", look, content);
  if (isTableGame(offer)) {
    const onclick = () => editTableGame(setUp, preview.table_games.indexOf(listing));
    const mark = h("span.droo-mark", null, icon("pencil"));
    return h("button.droo-tile", { ...look, onclick }, content, mark);
  }
  const onclick = () => {
    play("tap");
    setUp.change(({ games }) => {
      const others = (games ?? preview.games.map((each) => each.offer.game)).filter(
        (game) => game !== offer.game,
      );
      return { games: offered ? others : [...others, offer.game] };
    });
  };
  const mark = h("span.droo-mark", null, icon(offered ? "check" : "plus"));
  return h("button.droo-tile", { ...look, onclick, "aria-pressed": offered }, content, mark);
}

/** @param {Preview} preview */
function gamesNote({ usable, rounds, problem }) {
  if (usable < rounds) return t("refusal.too_few_games", { count: rounds - usable });
  if (problem === "no_tiebreaker") return t("refusal.no_tiebreaker");
  return `${t("droo.rounds", { count: rounds })} · ${t("droo.lobby.usable", { count: usable })}`;
}

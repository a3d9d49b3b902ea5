// The games on offer, and whether there are enough of them.

import { gameTitle, h, hasMessage, icon, keep, play, t } from "../../../web/kit.js";
import { coverOf, isTableGame, seatsOf, titleOf } from "./offers.js";
import { addTableGames, editTableGame } from "./table-games.js";

/** @import { Listing, Options, Preview } from "./droo-types.d.ts" */
/** @import { SetUp } from "./panel.d.ts" */

/** @param {SetUp} setUp */
export function gamesSection(setUp) {
  const { options, preview, viewer, players } = setUp.scene;
  const { usable, problem, games, table_games: tableGames } = preview;
  const onScreen = games.filter(({ offered }) => offered);
  const lacking = problem === "too_few_games" || problem === "no_tiebreaker";
  const isRefused = lacking || problem === "not_family_safe";
  /** @type {(label: string, changed: Partial<Options>) => Node} */
  const remedy = (label, changed) =>
    h("button.button", { onclick: () => setUp.change(() => changed) }, label);
  const remedies = problem === "too_few_games" &&
    usable > 0 && [
      remedy(t("droo.lobby.repeat"), { repeats: true }),
      remedy(t("droo.lobby.fewer_rounds", { count: usable }), { rounds: usable }),
    ];
  const someSitOut = viewer.host && onScreen.length > 0 && players.some(({ noDevice }) => noDevice);
  const adder = { onclick: () => addTableGames(setUp) };
  const add = h("button.button", adder, icon("plus"), t("droo.lobby.add_table_game"));
  const tiles = [...games, ...tableGames]
    .filter(({ offered }) => offered || viewer.host)
    .map((listing) => h("li", { key: listing.offer.game }, tile(setUp, listing)));
  return h(
    "section",
    { key: "games" },
    h("div.droo-bar", null, h("h2", null, t("droo.lobby.games"))),
    h(
      "div.droo-note",
      { class: { problem: isRefused } },
      h(
        "p",
        null,
        isRefused ? t(`refusal.${problem}`, preview.details) : gamesNote(options, preview),
      ),
      viewer.host && lacking && [add, remedies || null].flat(),
    ),
    h("ul.droo-shelf", null, tiles),
    viewer.host && !lacking && h("div.droo-buttons", null, add),
    someSitOut &&
      h(
        "div.droo-note",
        null,
        h("p", null, t("droo.lobby.no_device")),
        tableGames.length > 0 && remedy(t("droo.lobby.table_games_only"), { games: [] }),
      ),
    viewer.host && onScreen.map(({ offer }) => uploadCard(setUp, offer.game)),
  );
}

/**
 * @param {SetUp} setUp
 * @param {string} game
 */
function uploadCard({ stage }, game) {
  if (!hasMessage(`${game}.upload.title`)) return null;
  const title = h("h3", null, gameTitle(game));
  return h(
    "div.paper.droo-upload",
    { key: game },
    title,
    keep(game, () => stage.uploadCard(game)),
  );
}

/**
 * @param {SetUp} setUp
 * @param {Listing} listing
 */
function tile(setUp, listing) {
  const { offer, offered, fits } = listing;
  const { preview, viewer } = setUp.scene;
  const look = { class: { off: !offered || !fits } };
  const content = [
    coverOf(offer),
    h("bdi.display", null, titleOf(offer)),
    !fits && h("span.droo-unfit", null, icon("warning"), " ", seatsOf(offer)),
  ];
  if (!viewer.host) return h("div.droo-tile", look, content);
  if (isTableGame(offer)) {
    const onclick = () => editTableGame(setUp, preview.table_games.indexOf(listing));
    const mark = h("span.droo-mark", null, icon("pencil"));
    return h("button.droo-tile", { ...look, onclick }, content, mark);
  }
  const onclick = () => {
    play("tap");
    setUp.change(() => ({
      games: setUp.scene.preview.games
        .filter((each) => (each.offer.game === offer.game ? !offered : each.offered))
        .map((each) => each.offer.game),
    }));
  };
  const mark = h("span.droo-mark", null, icon(offered ? "check" : "plus"));
  return h("button.droo-tile", { ...look, onclick, "aria-pressed": offered }, content, mark);
}

/**
 * @param {Options} options
 * @param {Preview} preview
 */
function gamesNote({ all_hands: allHands }, { usable, rounds }) {
  const facts = [t("droo.rounds", { count: rounds }), t("droo.lobby.usable", { count: usable })];
  return [...facts, ...(allHands ? [t("droo.option.all_hands")] : [])].join(" · ");
}

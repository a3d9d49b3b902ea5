// The games on offer, and whether there are enough of them.

import {
  folded,
  gameInfo,
  gameTitle,
  h,
  icon,
  keep,
  openDialog,
  personName,
  play,
  t,
} from "../../../web/kit.js";
import { aboutGame, coverOf, isTableGame, seatsOf, titleOf } from "./offers.js";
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
    viewer.host && listsFold(setUp, onScreen),
  );
}

/**
 * The host's own lists, for those of the games that take one.
 * @param {SetUp} setUp
 * @param {Listing[]} listings
 */
function listsFold({ stage }, listings) {
  const games = listings.map(({ offer }) => offer.game).filter((id) => gameInfo(id).takes_list);
  const cards = games.map((game) =>
    h(
      "div",
      { key: game },
      h("h3", null, gameTitle(game)),
      keep(game, () => stage.uploadCard(game)),
    ),
  );
  const fold = folded(t("droo.lobby.lists"), [], cards);
  return games.length > 0 && h("div.paper.droo-upload", { key: "lists" }, fold);
}

/**
 * @param {SetUp} setUp
 * @param {Listing} listing
 */
function tile(setUp, listing) {
  const { offer, offered, fits } = listing;
  const { options, preview, viewer } = setUp.scene;
  const look = { class: { off: !offered || !fits } };
  const content = [
    coverOf(offer),
    h("span.display", null, personName(titleOf(offer))),
    h("span.soft", null, aboutGame(offer, {}).kind),
    !fits && h("span.droo-unfit", null, icon("warning"), " ", seatsOf(offer)),
  ];
  const index = preview.table_games.indexOf(listing);
  if (!viewer.host) {
    const note = options.table_games[index]?.note;
    if (!note) return h("div.droo-tile", look, content);
    const onclick = () =>
      openDialog({ title: offer.title, body: h("p.droo-rules", { dir: "auto" }, note) });
    return h(
      "button.droo-tile",
      { ...look, onclick },
      content,
      h("span.droo-mark", null, icon("help")),
    );
  }
  if (isTableGame(offer)) {
    const onclick = () => editTableGame(setUp, index);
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

// The three decisions: the tiebreaker, the round's game, and who plays it.

import { avatar, h, icon, personName, play, seatName, t } from "../../../web/kit.js";
import { teamName } from "./banners.js";
import { heading } from "./heading.js";
import { awayMark, lineup } from "./lineup.js";
import {
  aboutGame,
  contestBilling,
  coverOf,
  isTableGame,
  lengthOf,
  lengthsOf,
  prefetch,
  titleOf,
  variantOf,
} from "./offers.js";
import { singly } from "./people.js";
import { waitingFor } from "./speech.js";
import { proxyCard, welcome } from "./welcome.js";

/** @import { Child } from "../../../web/kit.js" */
/** @import { Action, Ballot, GameChoice, HostAction, Proxy, View, VoteGame, VotePlayer } from "./droo-types.d.ts" */
/** @import { DrooScene, Ui } from "./panel.d.ts" */

/** @typedef {(index: number, vote: VoteGame | VotePlayer, ...content: Child[]) => Node} Choice */

const MOST_TILES_ACROSS = 5;

/** @param {Ui} ui */
export function ballotPanel(ui) {
  const { scene } = ui;
  const { phase, contest, picker } = scene.view;
  const proxy = proxyFor(scene.view);
  const ballot = proxy?.ballot ?? /** @type {Ballot} */ (scene.view.ballot);
  const team = proxy ? proxy.team : scene.view.team;
  const looksOn =
    scene.viewer.screen || (phase === "picking" && team !== picker && !ballot.can_wish);
  const hasVariants = ballot.games.some(({ offer }) => offer.variant !== null);
  const asTiles = phase === "voting" || (phase === "picking" && (looksOn || !hasVariants));
  /** @type {Choice} */
  const choice = looksOn
    ? (_index, _vote, ...content) => h("div.droo-choice", null, ...content)
    : voteButton(ui, ballot, proxy);
  const cards = [
    ...gameCards(ballot, scene.view.notes, choice, asTiles),
    ...playerCards(scene, ballot, choice),
  ];
  // So that the lesson is on the shared screen as soon as a game is picked.
  for (const { offer } of scene.viewer.screen ? ballot.games : []) prefetch(offer);
  const rows = Math.ceil(cards.length / MOST_TILES_ACROSS);
  const list = {
    key: team,
    class: asTiles ? "droo-tiles" : `droo-${phase}`,
    style: { "--rows": rows, "--across": Math.ceil(cards.length / rows) },
    "aria-label": t("droo.choices"),
  };
  return h(
    "section.droo-panel",
    null,
    heading(titleFor(scene, ballot, team), lineFor(scene, ballot, proxy), scene.countdown),
    proxy ? proxyCard(scene, proxy.team) : phase === "voting" && welcome(scene),
    contest && contestBilling(contest, scene.view.notes),
    cards.length ? h("ul.droo-choices", list, cards) : lineup(ui),
  );
}

/**
 * The host votes in their own team first, and then for each team that has no device.
 * @param {View} view
 */
function proxyFor({ ballot, proxy }) {
  return ballot?.can_vote && ballot.mine === null ? null : proxy;
}

/**
 * @param {Ui} ui
 * @param {Ballot} ballot
 * @param {Proxy | null} proxy
 * @returns {Choice}
 */
function voteButton({ move }, ballot, proxy) {
  return (index, vote, ...content) => {
    /** @type {Action | HostAction} */
    const action = proxy
      ? { type: "decide", team: proxy.team, vote }
      : ballot.can_wish && "game" in vote
        ? { ...vote, type: "wish" }
        : vote;
    const isOpen = ballot.can_vote || ballot.can_wish;
    const { votes } = ballot.games[index] ?? ballot.players[index];
    const onclick = () => {
      if (!isOpen) return;
      play("tap");
      move.run(action);
    };
    const isMine = move.pending
      ? JSON.stringify(move.pending) === JSON.stringify(action)
      : index === ballot.mine;
    const state = { "aria-pressed": isMine, "aria-disabled": !isOpen };
    const meaning = { "data-meaning": JSON.stringify(action) };
    return h("button.droo-choice", { onclick, ...state, ...meaning }, ...content, tally(votes));
  };
}

/** @param {number} count */
function tally(count) {
  const spoken = h("span.sr-only", null, t("droo.votes", { count }));
  const digits = h("span", { "aria-hidden": true }, count);
  return count > 0 && h("span.droo-tally", { key: count }, icon("person"), digits, spoken);
}

/**
 * A card for each game, with a choice for each of its variants unless it is a tile.
 * @param {Ballot} ballot
 * @param {View["notes"]} notes
 * @param {Choice} choice
 * @param {boolean} asTiles
 */
function gameCards({ games }, notes, choice, asTiles) {
  /** @type {(entry: GameChoice, ...content: Child[]) => Node} */
  const offering = (entry, ...content) => {
    const { game, variant } = entry.offer;
    return choice(games.indexOf(entry), { type: "vote_game", game, variant }, ...content);
  };
  return [...new Set(games.map(({ offer }) => offer.game))].map((key) => {
    const entries = games.filter(({ offer }) => offer.game === key);
    const offers = entries.map(({ offer }) => offer);
    const { kind, line } = aboutGame(offers[0], notes);
    const length = asTiles && !isTableGame(offers[0]) && lengthsOf(offers);
    const words = h(
      "span.droo-about",
      null,
      h("span.droo-game-title.display", null, personName(titleOf(offers[0]))),
      h("span.droo-kind", null, h("span", null, kind), " ", length && h("span", null, length)),
      line && h("span.soft", { dir: "auto" }, line),
    );
    const wishes = entries.reduce((sum, entry) => sum + entry.wishes, 0);
    const called = h("span.droo-wishes", { key: wishes }, t("droo.wishes", { count: wishes }));
    const top = [coverOf(offers[0]), words, wishes > 0 && called];
    if (asTiles) return h("li", { key }, offering(entries[0], top));
    const variants = entries.map((entry) =>
      offering(
        entry,
        h("span.sr-only", null, titleOf(entry.offer)),
        h(
          "span.display",
          null,
          entry.offer.variant === null && isTableGame(entry.offer)
            ? t("droo.picking.this")
            : personName(variantOf(entry.offer)),
        ),
        !isTableGame(entry.offer) && h("span.soft", null, lengthOf(entry.offer)),
      ),
    );
    return h("li.paper", { key }, top, h("div.droo-variants", null, variants));
  });
}

/**
 * @param {DrooScene} scene
 * @param {Ballot} ballot
 * @param {Choice} choice
 */
function playerCards(scene, ballot, choice) {
  return ballot.players.map(({ seat, member, played, away }, index) => {
    const player = singly(scene.players[seat], member);
    const record = t(played ? "droo.played" : "droo.not_played", { count: played });
    const words = [
      personName(member === null ? seatName(scene, seat) : player.name),
      h("span.soft", null, record),
    ];
    const content = [avatar(player), h("span.droo-candidate", null, words)];
    const vote = /** @type {const} */ ({ type: "vote_player", seat, member });
    return h("li", { key: `${seat} ${member}` }, choice(index, vote, content, away && awayMark()));
  });
}

/**
 * @param {DrooScene} scene
 * @param {Ballot} ballot
 * @param {number | null} voter The team that this device decides for.
 */
function titleFor({ view }, ballot, voter) {
  const ours = voter !== null && ballot.deciding.includes(voter);
  if (view.phase === "voting") return t("droo.voting.title");
  if (view.phase === "naming") return t(ours ? "droo.naming.yours" : "droo.naming.theirs");
  const team = teamName(view.teams[ballot.deciding[0]]);
  return ours ? t("droo.picking.yours") : t("droo.picking.theirs", { team });
}

/**
 * @param {DrooScene} scene
 * @param {Ballot} ballot
 * @param {Proxy | null} proxy
 */
function lineFor({ view, players }, ballot, proxy) {
  // The card that names the team may have scrolled away, but this line stays.
  if (proxy) return t("droo.proxy.hint", { team: teamName(view.teams[proxy.team]) });
  if (ballot.can_vote && ballot.mine === null) {
    const votes = [...ballot.games, ...ballot.players].some((choice) => choice.votes > 0);
    const alone = view.phase !== "voting" && ballot.yet_to_vote.length === 1 && !votes;
    return t(alone ? "droo.your_call" : `droo.${view.phase}.hint`);
  }
  const mates = ballot.yet_to_vote.map((seat) => players[seat].name);
  if (mates.length && view.team !== null) return waitingFor(mates, "droo.waiting_mates");
  if (view.phase === "picking")
    return t(ballot.can_wish ? "droo.picking.wish" : "droo.picking.theirs.hint");
  if (view.phase === "voting" && view.team === null) return t("droo.voting.hint");
  const teams = ballot.deciding.map((team) => teamName(view.teams[team]));
  return waitingFor(teams, "droo.waiting_teams");
}

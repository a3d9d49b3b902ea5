// The three decisions: the tiebreaker, the round's game, and who plays it.

import { avatar, h, icon, personName, play, seatName, t } from "../../../web/kit.js";
import { teamName } from "./banners.js";
import { heading } from "./heading.js";
import { awayMark, lineup } from "./lineup.js";
import {
  contestBilling,
  coverOf,
  isTableGame,
  lengthOf,
  lengthsOf,
  titleOf,
  variantOf,
} from "./offers.js";
import { waitingFor } from "./speech.js";
import { proxyCard, welcome } from "./welcome.js";

/** @import { Child } from "../../../web/kit.js" */
/** @import { Ballot, GameChoice, Proxy, View, VoteGame, VotePlayer } from "./droo-types.d.ts" */
/** @import { DrooScene, Ui } from "./panel.d.ts" */

/** @typedef {(index: number, vote: VoteGame | VotePlayer, ...content: Child[]) => Node} Choice */

const MOST_TILES_ACROSS = 7;

/** @param {Ui} ui */
export function ballotPanel(ui) {
  const { scene } = ui;
  const { phase, contest, picker } = scene.view;
  const proxy = proxyFor(scene.view);
  const ballot = proxy?.ballot ?? /** @type {Ballot} */ (scene.view.ballot);
  const team = proxy ? proxy.team : scene.view.team;
  const looksOn = scene.viewer.screen || (phase === "picking" && team !== picker);
  const hasVariants = ballot.games.some(({ offer }) => !isTableGame(offer));
  const asTiles = phase === "voting" || (phase === "picking" && (looksOn || !hasVariants));
  /** @type {Choice} */
  const choice = looksOn
    ? (_index, _vote, ...content) => h("div.droo-choice", null, ...content)
    : voteButton(ui, ballot, proxy);
  const cards = [...gameCards(ballot, choice, asTiles), ...playerCards(scene, ballot, choice)];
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
    contest && contestBilling(contest),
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
    const action = proxy ? /** @type {const} */ ({ type: "decide", team: proxy.team, vote }) : vote;
    const { votes } = ballot.games[index] ?? ballot.players[index];
    const onclick = () => {
      if (!ballot.can_vote) return;
      play("tap");
      move.run(action);
    };
    const isMine = move.pending
      ? JSON.stringify(move.pending) === JSON.stringify(action)
      : index === ballot.mine;
    const state = { "aria-pressed": isMine, "aria-disabled": !ballot.can_vote };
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
 * @param {Choice} choice
 * @param {boolean} asTiles
 */
function gameCards({ games }, choice, asTiles) {
  /** @type {(entry: GameChoice, ...content: Child[]) => Node} */
  const offering = (entry, ...content) => {
    const { game, variant } = entry.offer;
    return choice(games.indexOf(entry), { type: "vote_game", game, variant }, ...content);
  };
  return [...new Set(games.map(({ offer }) => offer.game))].map((key) => {
    const entries = games.filter(({ offer }) => offer.game === key);
    const offers = entries.map(({ offer }) => offer);
    const title = h("bdi.droo-game-title.display", null, titleOf(offers[0]));
    const top = [coverOf(offers[0]), title];
    if (asTiles) {
      return h("li", { key }, offering(entries[0], top, h("span.soft", null, lengthsOf(offers))));
    }
    const variants = entries.map((entry) =>
      offering(
        entry,
        h("span.sr-only", null, titleOf(entry.offer)),
        h("span.display", null, variantOf(entry.offer)),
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
  return ballot.players.map(({ seat, played, away }, index) => {
    const record = t(played ? "droo.played" : "droo.not_played", { count: played });
    const words = [personName(seatName(scene, seat)), h("span.soft", null, record)];
    const content = [avatar(scene.players[seat]), h("span.droo-candidate", null, words)];
    const vote = /** @type {const} */ ({ type: "vote_player", seat });
    return h("li", { key: seat }, choice(index, vote, content, away && awayMark()));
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
  if (mates.length) return waitingFor(mates, "droo.waiting_mates");
  if (view.phase === "picking") return t("droo.picking.theirs.hint");
  const teams = ballot.deciding.map((team) => teamName(view.teams[team]));
  return waitingFor(teams, "droo.waiting_teams");
}

// The three decisions: the tiebreaker, the round's game, and who plays it.

import {
  avatar,
  h,
  icon,
  personName,
  play,
  pop,
  setAttributes,
  syncList,
  t,
} from "../../../web/kit.js";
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
import { redraw } from "./redraw.js";
import { waitingFor } from "./speech.js";
import { welcome } from "./welcome.js";

/** @import { Action, Ballot, Offer, PlayerChoice } from "./droo-types.d.ts" */
/** @import { DrooScene, DrooStage, Panel } from "./panel.d.ts" */

const MOST_TILES_ACROSS = 7;

/**
 * @param {DrooStage} stage
 * @param {DrooScene} first
 * @returns {Panel}
 */
export function ballotPanel(stage, first) {
  const { phase, contest, team, picker } = first.view;
  const looksOn = stage.mode !== "player" || (phase === "picking" && team !== picker);
  const head = heading();
  const hasVariants = first.view.ballot?.games.some(({ offer }) => !isTableGame(offer));
  const asTiles = phase === "voting" || (phase === "picking" && (looksOn || !hasVariants));
  const layout = asTiles ? "droo-tiles" : `droo-${phase}`;
  const list = h("ul.droo-choices", { class: layout, "aria-label": t("droo.choices") });
  const teams = lineup();
  const intro = contest ? contestBilling(contest) : phase === "voting" && welcome(first);
  let scene = first;

  /**
   * @param {Action} action
   * @param {(Node | false)[]} content
   */
  function choice(action, content) {
    const tally = h("span.droo-tally");
    if (looksOn) return h("div.droo-choice", null, content);
    const onclick = async () => {
      if (!scene.view.ballot?.can_vote) return;
      play("tap");
      for (const other of list.querySelectorAll("button")) {
        other.setAttribute("aria-pressed", String(other === button));
      }
      if (!(await stage.act(action))) update(scene);
    };
    const button = h("button.droo-choice", { onclick }, content, tally);
    return button;
  }

  /** @param {Offer} offer */
  const vote = ({ game, variant }) => /** @type {Action} */ ({ type: "vote_game", game, variant });

  /** @param {Offer[]} offers The variants of one game. */
  function gameCard([offer, ...others]) {
    const title = h("bdi.droo-game-title.display", null, titleOf(offer));
    if (asTiles) {
      const lengths = h("span.soft", null, lengthsOf([offer, ...others]));
      return h("li", null, choice(vote(offer), [coverOf(offer), title, lengths]));
    }
    const variants = [offer, ...others].map((variant) =>
      choice(vote(variant), [
        h("span.sr-only", null, titleOf(variant)),
        h("span.display", null, variantOf(variant)),
        !isTableGame(variant) && h("span.soft", null, lengthOf(variant)),
      ]),
    );
    return h("li.paper", null, coverOf(offer), title, h("div.droo-variants", null, variants));
  }

  /** @param {PlayerChoice} candidate */
  function playerCard({ seat, played }) {
    const player = scene.players[seat];
    const record = played ? t("droo.played", { count: played }) : t("droo.not_played");
    const name = seat === scene.seat ? t("droo.naming.me") : player.name;
    const words = [personName(name), h("span.soft", null, record)];
    const content = [avatar(player), h("span.droo-candidate", null, words), awayMark()];
    return h("li", null, choice({ type: "vote_player", seat }, content));
  }

  /** @param {Ballot} ballot */
  function listChoices(ballot) {
    if (phase === "naming") {
      syncList(list, ballot.players, {
        key: ({ seat }) => seat,
        create: playerCard,
        update: (row, { away }) => row.classList.toggle("away", away),
      });
      return;
    }
    const offers = ballot.games.map(({ offer }) => offer);
    syncList(list, [...new Set(offers.map((offer) => offer.game))], {
      key: (id) => id,
      create: (id) => gameCard(offers.filter((offer) => offer.game === id)),
    });
  }

  /** @param {DrooScene} next */
  function update(next) {
    scene = next;
    const { ballot } = scene.view;
    if (!ballot) return;
    head.say(titleFor(scene, ballot), lineFor(scene, ballot));
    head.clock.set(scene.countdown);
    listChoices(ballot);
    const counts = [...ballot.games, ...ballot.players].map(({ votes }) => votes);
    list.querySelectorAll("button").forEach((button, index) => {
      button.setAttribute("aria-pressed", String(index === ballot.mine));
      button.setAttribute("aria-disabled", String(!ballot.can_vote));
      showTally(/** @type {Element} */ (button.lastElementChild), counts[index]);
    });
    const rows = Math.ceil(list.children.length / MOST_TILES_ACROSS) || 1;
    setAttributes(list, {
      style: { "--rows": rows, "--across": Math.ceil(list.children.length / rows) },
    });
    list.hidden = !counts.length;
    teams.node.hidden = Boolean(counts.length);
    teams.update(scene);
  }

  return { node: h("section.droo-panel", null, head.node, intro, list, teams.node), update };
}

/**
 * @param {Element} tally
 * @param {number} count
 */
function showTally(tally, count) {
  redraw(tally, count, () => {
    if (!count) return [];
    pop(tally);
    const spoken = h("span.sr-only", null, t("droo.votes", { count }));
    return [icon("person"), h("span", { "aria-hidden": true }, count), spoken];
  });
}

/**
 * @param {DrooScene} scene
 * @param {Ballot} ballot
 */
function titleFor({ view }, ballot) {
  const ours = view.team !== null && ballot.deciding.includes(view.team);
  if (view.phase === "voting") return t("droo.voting.title");
  if (view.phase === "naming") return t(ours ? "droo.naming.yours" : "droo.naming.theirs");
  const team = teamName(view.teams[ballot.deciding[0]]);
  return ours ? t("droo.picking.yours") : t("droo.picking.theirs", { team });
}

/**
 * @param {DrooScene} scene
 * @param {Ballot} ballot
 */
function lineFor({ view, players }, ballot) {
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

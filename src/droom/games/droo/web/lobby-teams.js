// Making the teams: how many, who is in which, and their names and banners.

import {
  avatar,
  h,
  icon,
  iconButton,
  isAway,
  openDialog,
  personName,
  pick,
  play,
  rovingFocus,
  t,
} from "../../../web/kit.js";
import { banner, bannerName, DESIGNS, teamLabel, teamName, teamStyle } from "./banners.js";
import { LONGEST_TEAM_NAME } from "./limits.js";
import { awayMark } from "./lineup.js";
import { everyoneIn } from "./people.js";

/** @import { Player } from "../../../web/screen.d.ts" */
/** @import { Team } from "./droo-types.d.ts" */
/** @import { SetUp, SetUpScene } from "./panel.d.ts" */

const MOST_UNFOLDED = 16;

/** @type {(player: Player, member: number | null) => boolean} */
const isMe = ({ people }, member) => people.some((person) => person.member === member);

/** @type {(scene: SetUpScene, team: Team) => boolean} */
const isOwn = ({ players, member }, { seats }) => seats.some((seat) => isMe(players[seat], member));

/** @param {SetUp} setUp */
export function teamsSection(setUp) {
  const { scene } = setUp;
  const { teams, problem } = scene.preview;
  const words = teamsNote(scene);
  const isUneven = problem === "uneven_teams";
  const evenOut = () => {
    const size = Math.floor(scene.players.length / teams.length);
    place(
      setUp,
      teams.map(({ seats }) => seats.slice(0, size)),
    );
  };
  const shuffler = iconButton("shuffle", t("droo.lobby.shuffle"), () => shuffle(setUp));
  const title = h("h2", null, t("droo.lobby.teams", { count: teams.length }));
  const cards = teams.map((team, number) => teamCard(setUp, team, number));
  // A guest's own team comes first. The host moves people, and needs the teams to stay put.
  const own = scene.viewer.host ? -1 : teams.findIndex((team) => isOwn(scene, team));
  if (own > 0) cards.unshift(...cards.splice(own, 1));
  return h(
    "section",
    { key: "teams" },
    h("div.droo-bar", null, title, scene.viewer.host && scene.players.length > 2 && shuffler),
    h(
      "div.droo-note",
      { class: { problem: isUneven } },
      words !== "" && h("p", null, words),
      scene.viewer.host &&
        isUneven &&
        h("button.button", { onclick: evenOut }, t("droo.lobby.even_out")),
    ),
    h("ul.droo-teams", null, cards),
  );
}

/**
 * @param {SetUp} setUp
 * @param {Team} team
 * @param {number} number
 */
function teamCard(setUp, team, number) {
  const { players, member, viewer } = setUp.scene;
  const people = team.seats.map((seat) => {
    const player = players[seat];
    const look = { class: { me: isMe(player, member) } };
    const face = avatar(player);
    const content = [face, personName(player.name), isAway(player) && awayMark()];
    const person = viewer.host
      ? h("button.droo-person", { ...look, onclick: () => move(setUp, player) }, content)
      : h("span.droo-person", look, content);
    return h("li", { key: player.member }, person);
  });
  const count = h("span.chip", null, icon("person"), everyoneIn(players, team).length);
  const edit = t("droo.lobby.edit", { team: teamName(team) });
  return h(
    "li",
    { key: number, style: teamStyle(team), class: { editable: viewer.host } },
    h(
      "details",
      { open: isOwn(setUp.scene, team) || players.length <= MOST_UNFOLDED },
      h("summary.droo-fold", null, teamLabel(team), count, icon("down")),
      h("ul.droo-people", null, people),
    ),
    viewer.host && iconButton("pencil", edit, () => editTeam(setUp, number)),
  );
}

/**
 * @param {SetUp} setUp
 * @param {number[][]} seatsByTeam Anyone left out is spread evenly by the server.
 */
function place({ scene, change }, seatsByTeam) {
  const pairs = seatsByTeam.flatMap((seats, team) =>
    seats.map((seat) => [scene.players[seat].member, team]),
  );
  change(() => ({ teams: seatsByTeam.length, placed: Object.fromEntries(pairs) }));
}

/** @param {SetUp} setUp */
function shuffle(setUp) {
  const { players, preview } = setUp.scene;
  const lots = players.map(Math.random);
  const deck = [...players.keys()].sort((a, b) => lots[a] - lots[b]);
  play("whoosh");
  place(
    setUp,
    preview.teams.map((_, team, { length }) => deck.filter((_, at) => at % length === team)),
  );
}

/**
 * @param {SetUp} setUp
 * @param {Player} player
 */
async function move(setUp, { member, name }) {
  /** @param {number} seat */
  const isThem = (seat) => setUp.scene.players[seat].member === member;
  const choices = setUp.scene.preview.teams
    .map((team, value) => ({ value, label: teamLabel(team), here: team.seats.some(isThem) }))
    .filter(({ here }) => !here);
  const more = { value: -1, label: t("droo.lobby.manage"), className: "quiet" };
  const goal = await pick({ title: t("droo.lobby.move", { name }), choices: [...choices, more] });
  if (goal === null || member === null) return;
  if (goal < 0) return setUp.stage.manage(member);
  const moved = [...setUp.scene.players.keys()].filter(isThem);
  place(
    setUp,
    setUp.scene.preview.teams.map(({ seats }, team) => [
      ...(team === goal ? moved : []),
      ...seats.filter((seat) => !isThem(seat)),
    ]),
  );
}

/** @param {SetUpScene} scene */
function teamsNote({ preview: { teams, problem, details }, viewer, players }) {
  if (problem === "uneven_teams" || problem === "too_many_teams")
    return t(`refusal.${problem}`, details);
  const sizes = teams.map((team) => everyoneIn(players, team).length);
  const gap = Math.max(...sizes) - Math.min(...sizes);
  if (gap) return t(gap > 1 ? "droo.lobby.pairs_count_once" : "droo.lobby.differ_by_one");
  return viewer.host ? t("droo.lobby.move_hint") : "";
}

/**
 * @param {SetUp} setUp
 * @param {number} number
 */
function editTeam({ scene, change }, number) {
  const { teams } = scene.preview;
  const before = teams[number].banner;
  let chosen = before;
  const name = h("input.field", {
    maxlength: LONGEST_TEAM_NAME,
    value: teams[number].name,
    autocomplete: "off",
  });
  const problem = h("p.droo-unfit", { role: "alert" });
  const designs = [...Array(DESIGNS * Math.ceil(teams.length / DESIGNS)).keys()];
  const buttons = designs.map((design) => {
    const onclick = () => choose(design);
    return h("button.droo-choice", { "aria-label": bannerName(design), onclick }, banner(design));
  });
  const group = h("div.droo-banners", { role: "group", "aria-label": t("droo.banner") }, buttons);

  /** @param {number} design */
  function choose(design) {
    chosen = design;
    name.placeholder = bannerName(design);
    buttons.forEach((button, index) => {
      button.setAttribute("aria-pressed", String(index === design));
    });
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    // A team whose banner is taken gets the one that came free.
    const banners = teams.map(({ banner }, n) =>
      n === number ? chosen : banner === chosen ? before : banner,
    );
    const names = teams.map((team, n) => (n === number ? name.value.trim() : team.name));
    const shown = names.map((typed, n) => (typed || bannerName(banners[n])).toLowerCase());
    if (new Set(shown).size < shown.length) problem.textContent = t("droo.lobby.name_taken");
    else if (await change(() => ({ banners, team_names: names }))) dialog.close();
  }

  choose(before);
  rovingFocus(group);
  const done = h("button.button.primary", { type: "submit" }, t("droo.lobby.save"));
  const label = h("label", null, t("droo.lobby.team_name"), name);
  const dialog = openDialog({
    title: teamName(teams[number]),
    body: h("form.droo-form", { onsubmit }, label, group, problem, done),
  });
}

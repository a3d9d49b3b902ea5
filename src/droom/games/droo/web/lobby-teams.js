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
  syncList,
  t,
} from "../../../web/kit.js";
import { banner, bannerName, DESIGNS, teamLabel, teamName, teamStyle } from "./banners.js";
import { camp } from "./camps.js";
import { awayMark } from "./lineup.js";
import { redraw } from "./redraw.js";

/** @import { Player } from "../../../web/screen.d.ts" */
/** @import { Team } from "./droo-types.d.ts" */
/** @import { Panel, SetUpScene, SetUpStage } from "./panel.d.ts" */

const MOST_TEAMS = 100;
const MOST_UNFOLDED = 16;
const MOST_ON_TV = 12;

/**
 * @param {SetUpStage} stage
 * @returns {Panel<SetUpScene>}
 */
export function teamsSection(stage) {
  const title = h("h2");
  const tools = h("div.droo-tools");
  const note = h("div.droo-note");
  const list = h(stage.mode === "tv" ? "ul.droo-camps" : "ul.droo-teams");
  /** @type {Map<number, boolean>} */
  const unfolded = new Map();
  /** @type {SetUpScene} */
  let scene;

  /** @param {number[][]} seatsByTeam Anyone left out is spread evenly by the server. */
  function place(seatsByTeam) {
    const pairs = seatsByTeam.flatMap((seats, team) =>
      seats.map((seat) => [scene.players[seat].member, team]),
    );
    return stage.configure({ teams: seatsByTeam.length, placed: Object.fromEntries(pairs) });
  }

  /** @param {number} change */
  function recount(change) {
    const teams = scene.preview.teams.length + change;
    if (teams >= 2 && teams <= MOST_TEAMS) stage.configure({ teams, placed: {} });
  }

  function shuffle() {
    const deck = scene.players
      .map((_, seat) => ({ seat, lot: Math.random() }))
      .sort((a, b) => a.lot - b.lot)
      .map(({ seat }) => seat);
    const { teams } = scene.preview;
    play("whoosh");
    place(teams.map((_, team) => deck.filter((_, index) => index % teams.length === team)));
  }

  function evenOut() {
    const size = Math.floor(scene.players.length / scene.preview.teams.length);
    place(scene.preview.teams.map(({ seats }) => seats.slice(0, size)));
  }

  /** @param {Player} player */
  async function move({ member, name }) {
    /** @param {number} seat */
    const isThem = (seat) => scene.players[seat].member === member;
    const choices = scene.preview.teams
      .map((team, value) => ({ value, label: teamLabel(team), here: team.seats.some(isThem) }))
      .filter(({ here }) => !here);
    const more = { value: -1, label: t("droo.lobby.manage"), className: "quiet" };
    const title = t("droo.lobby.move", { name });
    const goal = await pick({ title, choices: [...choices, more] });
    if (goal === null || member === null) return;
    if (goal < 0) return stage.manage(member);
    const moved = [...scene.players.keys()].filter(isThem);
    place(
      scene.preview.teams.map(({ seats }, team) => [
        ...(team === goal ? moved : []),
        ...seats.filter((seat) => !isThem(seat)),
      ]),
    );
  }

  /** @param {number} number */
  function teamCard(number) {
    const fold = () => {
      unfolded.set(number, !isUnfolded(number));
      update(scene);
    };
    const head = h("h3", null, h("button.droo-fold", { onclick: fold }));
    const edit = iconButton("pencil", "", () => editTeam(stage, scene.preview.teams, number));
    return h("li", null, head, edit, h("ul.droo-people"));
  }

  /** @param {number} number */
  function isUnfolded(number) {
    const mine = scene.preview.teams[number].seats.some(isMe);
    return unfolded.get(number) ?? (mine || scene.players.length <= MOST_UNFOLDED);
  }

  /** @param {number} seat */
  const isMe = (seat) => scene.players[seat].member === scene.member;

  /**
   * @param {HTMLElement} card
   * @param {Team} team
   * @param {number} number
   */
  function fillCard(card, team, number) {
    const [head, edit, people] = /** @type {HTMLElement[]} */ ([...card.children]);
    const fold = /** @type {Element} */ (head.firstElementChild);
    card.style.setProperty("--team", teamStyle(team)["--team"]);
    fold.setAttribute("aria-expanded", String(isUnfolded(number)));
    redraw(fold, [team.name, team.banner, team.seats.length], () => [
      teamLabel(team),
      h("span.chip", null, icon("person"), team.seats.length),
      icon("down"),
    ]);
    edit.hidden = !scene.isHost;
    edit.title = t("droo.lobby.edit", { team: teamName(team) });
    edit.setAttribute("aria-label", edit.title);
    people.hidden = !isUnfolded(number);
    syncList(people, team.seats, {
      key: (seat) => scene.players[seat].member ?? seat,
      create: () => h("li"),
      update: (row, seat) => fillPerson(row, scene.players[seat], isMe(seat)),
    });
  }

  /**
   * @param {HTMLElement} row
   * @param {Player} player
   * @param {boolean} me
   */
  function fillPerson(row, player, me) {
    redraw(row, [player, me, scene.isHost], () => {
      const away = isAway(player);
      const content = [avatar(player), personName(player.name), away && awayMark()];
      if (!scene.isHost) return [h("span.droo-person", { class: { me } }, content)];
      return [h("button.droo-person", { class: { me }, onclick: () => move(player) }, content)];
    });
  }

  /** @param {SetUpScene} next */
  function update(next) {
    scene = next;
    const { teams, problem } = scene.preview;
    title.textContent = t("droo.lobby.teams", { count: teams.length });
    redraw(tools, scene.isHost, () =>
      scene.isHost
        ? [
            iconButton("minus", t("droo.lobby.fewer_teams"), () => recount(-1)),
            iconButton("plus", t("droo.lobby.more_teams"), () => recount(1)),
            iconButton("shuffle", t("droo.lobby.shuffle"), shuffle),
          ]
        : [],
    );
    const words = teamsNote(scene);
    note.classList.toggle("problem", problem === "uneven_teams");
    redraw(note, [words, scene.isHost], () => [
      words !== "" && h("p", null, words),
      scene.isHost &&
        problem === "uneven_teams" &&
        h("button.button", { onclick: evenOut }, t("droo.lobby.even_out")),
    ]);
    if (stage.mode === "tv") {
      redraw(list, [teams, scene.players], () =>
        teams.slice(0, MOST_ON_TV).map((team) => camp(team, scene.players, teams.length)),
      );
    } else {
      syncList(list, teams, { key: (_, n) => n, create: (_, n) => teamCard(n), update: fillCard });
    }
  }

  return { node: h("section", null, h("div.droo-bar", null, title, tools), note, list), update };
}

/** @param {SetUpScene} scene */
function teamsNote({ preview: { teams, problem }, isHost }) {
  if (problem === "uneven_teams") return t("refusal.uneven_teams");
  if (problem === "too_many_teams") return t("refusal.too_many_teams", { count: teams.length });
  const level = teams.every(({ seats }) => seats.length === teams[0].seats.length);
  if (!level) return t("droo.lobby.differ_by_one");
  return isHost ? t("droo.lobby.move_hint") : "";
}

/**
 * @param {SetUpStage} stage
 * @param {Team[]} teams
 * @param {number} number
 */
function editTeam(stage, teams, number) {
  const before = teams[number].banner;
  let chosen = before;
  const name = h("input.field", { maxlength: 24, value: teams[number].name, autocomplete: "off" });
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
    if (await stage.configure({ banners, team_names: names })) dialog.close();
  }

  choose(before);
  rovingFocus(group);
  const done = h("button.button.primary", { type: "submit" }, t("droo.lobby.save"));
  const label = h("label", null, t("droo.lobby.team_name"), name);
  const dialog = openDialog({
    title: teamName(teams[number]),

    body: h("form.droo-form", { onsubmit }, label, group, done),
  });
}

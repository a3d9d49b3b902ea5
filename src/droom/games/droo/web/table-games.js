// Adding and changing games that are played away from the screen.

import { h, icon, openDialog, play, syncList, t } from "../../../web/kit.js";
import { seatsOf } from "./offers.js";
import { redraw } from "./redraw.js";

/** @import { ReadyTitle, TableGame } from "./droo-types.d.ts" */
/** @import { SetUpScene, SetUpStage } from "./panel.d.ts" */

/** @type {TableGame} */
const BLANK = { name: "", min_seats: 2, max_seats: 100, places: null };

/** @type {(games: TableGame[], game: TableGame) => boolean} */
const hasTitle = (games, game) => games.some(({ name }) => name === game.name);

/** @param {SetUpStage} stage */
export function tableGameDialogs(stage) {
  const ready = h("ul.droo-ready", { "aria-label": t("droo.table_games.ready") });
  /** @type {SetUpScene} */
  let scene;
  let saving = Promise.resolve(true);

  /**
   * Each change waits for the one before, or quick taps would overwrite each other.
   * @param {(games: TableGame[]) => TableGame[]} change
   */
  function save(change) {
    saving = saving.then(() => stage.configure({ table_games: change(scene.options.table_games) }));
    return saving;
  }

  /** @param {ReadyTitle} title */
  function readyRow({ game }) {
    const onclick = () => {
      play("tap");
      save((games) => {
        const others = games.filter(({ name }) => name !== game.name);
        return others.length < games.length ? others : [...games, game];
      });
    };
    return h("li", null, h("button.droo-choice", { onclick }));
  }

  /**
   * @param {HTMLElement} row
   * @param {ReadyTitle} title
   */
  function fillReadyRow(row, { game, fits }) {
    const button = /** @type {Element} */ (row.firstElementChild);
    const added = hasTitle(scene.options.table_games, game);
    button.setAttribute("aria-pressed", String(added));
    redraw(button, [added, fits], () => [
      icon(added ? "check" : "plus"),
      h("span.display", { lang: "en" }, game.name),
      h("span.soft", { class: { "droo-unfit": !fits } }, !fits && icon("warning"), seatsOf(game)),
    ]);
  }

  /** @param {number | null} index Null for a new one. */
  function edit(index) {
    const game = index === null ? BLANK : scene.options.table_games[index];
    /** @param {TableGame[]} changed Nothing, to remove it. */
    const submit = async (...changed) => {
      const done = await save((games) => games.toSpliced(index ?? games.length, 1, ...changed));
      if (done) dialog.close();
    };
    const body = form(game, submit, index !== null);
    const dialog = openDialog({ title: t("droo.table_game"), body });
  }

  function fittingTitles() {
    return scene.preview.ready_titles.filter(({ fits }) => fits).map(({ game }) => game);
  }

  function addAll() {
    play("tap");
    save((games) => [...games, ...fittingTitles().filter((game) => !hasTitle(games, game))]);
  }

  function add() {
    const own = h(
      "button.button.primary",
      { onclick: () => edit(null) },
      icon("pencil"),
      t("droo.table_games.own"),
    );
    const fitting = fittingTitles().length;
    const teams = scene.preview.teams.length;
    const body = [
      h("p", null, t("droo.table_games.hint")),
      own,
      h("h3", null, t("droo.table_games.ready")),
      h("p.soft", null, t("droo.table_games.fit", { count: fitting, teams })),
      fitting > 1 &&
        h("button.button", { onclick: addAll }, icon("plus"), t("droo.table_games.all")),
      ready,
    ];
    openDialog({ title: t("droo.lobby.add_table_game"), body });
  }

  return {
    add,
    edit,
    /** @param {SetUpScene} next */
    update(next) {
      scene = next;
      syncList(ready, scene.preview.ready_titles, {
        key: ({ game }) => game.name,
        create: readyRow,
        update: fillReadyRow,
      });
    },
  };
}

/**
 * @param {TableGame} game
 * @param {(...games: TableGame[]) => void} submit
 * @param {boolean} removable
 */
function form(game, submit, removable) {
  const name = h("input.field", { value: game.name, maxlength: 40, autofocus: !removable });
  const [fewest, most] = [game.min_seats, game.max_seats].map((value) =>
    h("input.field", { value, inputmode: "numeric", maxlength: 3 }),
  );
  const problem = h("p.droo-unfit", { role: "alert" });
  let { places } = game;
  const choices = /** @type {const} */ ([null, 2, 1]).map((value) => {
    const onclick = () => {
      places = value;
      for (const other of choices) other.setAttribute("aria-pressed", String(other === button));
    };
    const label = t(`droo.table_games.places.${value}`);
    const button = h("button.droo-choice", { onclick, "aria-pressed": value === places }, label);
    return button;
  });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const [low, high] = [Number(fewest.value), Number(most.value)];
    const seatsWork = [low, high].every(Number.isInteger) && low >= 1 && low <= high && high <= 100;
    const title = name.value.trim();
    if (title && seatsWork) return submit({ name: title, min_seats: low, max_seats: high, places });
    problem.textContent = t(title ? "droo.table_games.bad_seats" : "droo.table_games.no_name");
  }

  const remove = h(
    "button.button.danger",
    { onclick: () => submit() },
    t("droo.table_games.remove"),
  );
  return h(
    "form.droo-form",
    { onsubmit },
    h("label", null, t("droo.table_games.name"), name),
    h(
      "div.droo-buttons",
      null,
      h("label", null, t("droo.table_games.fewest"), fewest),
      h("label", null, t("droo.table_games.most"), most),
    ),
    h(
      "fieldset",
      null,
      h("legend", null, t("droo.table_games.places")),
      h("div.droo-buttons", null, choices),
    ),
    problem,
    h(
      "div.droo-buttons",
      null,
      removable && remove,
      h("button.button.primary", { type: "submit" }, t("droo.lobby.save")),
    ),
  );
}

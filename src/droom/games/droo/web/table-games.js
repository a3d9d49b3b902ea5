// Adding and changing games that are played away from the screen.

import { h, icon, oneAtATime, openDialog, play, t } from "../../../web/kit.js";
import { LONGEST_NOTE, LONGEST_TITLE, LONGEST_VARIANT, MOST, MOST_VARIANTS } from "./limits.js";
import { seatsOf } from "./offers.js";

/** @import { ReadyTitle, TableGame } from "./droo-types.d.ts" */
/** @import { SetUp } from "./panel.d.ts" */

/** @type {TableGame} */
const BLANK = { name: "", min_seats: 2, max_seats: 100, places: null, variants: [], note: "" };

/** @type {(games: TableGame[], game: TableGame) => boolean} */
const hasTitle = (games, game) => games.some(({ name }) => name === game.name);

/** @type {(setUp: SetUp, change: (games: TableGame[]) => TableGame[]) => Promise<boolean>} */
function save(setUp, change) {
  play("tap");
  return setUp.change((options) => ({ table_games: change(options.table_games) }));
}

/** @param {SetUp} setUp */
export function addTableGames(setUp) {
  setUp.sheets.open(t("droo.lobby.add_table_game"), () => {
    const { ready_titles: titles, teams } = setUp.scene.preview;
    const fitting = titles.filter(({ fits }) => fits).map(({ game }) => game);
    const addAll = () =>
      save(setUp, (games) => [...games, ...fitting.filter((game) => !hasTitle(games, game))]);
    const ready = titles.map(({ game }) => game);
    const typed = setUp.scene.options.table_games.flatMap((game, index) =>
      hasTitle(ready, game) ? [] : h("li", null, ownTitle(setUp, game, index)),
    );
    const own = { onclick: () => editTableGame(setUp, null) };
    return [
      h("p", null, t("droo.table_games.hint")),
      h("button.button.primary", own, icon("pencil"), t("droo.table_games.own")),
      typed.length > 0 && h("ul.droo-ready", null, typed),
      h("h3", null, t("droo.table_games.ready")),
      h("p.soft", null, t("droo.table_games.fit", { count: fitting.length, teams: teams.length })),
      fitting.length > 1 &&
        h("button.button", { onclick: addAll }, icon("plus"), t("droo.table_games.all")),
      h(
        "ul.droo-ready",
        { "aria-label": t("droo.table_games.ready") },
        titles.map((title) => h("li", null, readyTitle(setUp, title))),
      ),
    ];
  });
}

/** @type {(setUp: SetUp, game: TableGame, index: number) => HTMLElement} */
function ownTitle(setUp, game, index) {
  return h(
    "button.droo-choice",
    { onclick: () => editTableGame(setUp, index) },
    icon("check"),
    h("bdi.display", null, game.name),
    h("span.soft", null, seatsOf(game)),
  );
}

/**
 * @param {SetUp} setUp
 * @param {ReadyTitle} title
 */
function readyTitle(setUp, { game, fits }) {
  const added = hasTitle(setUp.scene.options.table_games, game);
  const onclick = () =>
    save(setUp, (games) => {
      const others = games.filter(({ name }) => name !== game.name);
      return added ? others : [...others, game];
    });
  return h(
    "button.droo-choice",
    { onclick, "aria-pressed": added },
    icon(added ? "check" : "plus"),
    h("span.display", { lang: "en" }, game.name),
    h("span.soft", { class: { "droo-unfit": !fits } }, !fits && icon("warning"), seatsOf(game)),
  );
}

/**
 * @param {SetUp} setUp
 * @param {number | null} index Null for a new one.
 */
export function editTableGame(setUp, index) {
  const game = index === null ? BLANK : setUp.scene.options.table_games[index];
  /** A second tap on Remove must not take the next game too. */
  const { run } = oneAtATime(async (/** @type {TableGame[]} */ changed) => {
    const done = await save(setUp, (games) =>
      index === null
        ? [...games, ...changed]
        : games.flatMap((each, at) => (at === index ? changed : each)),
    );
    if (done) dialog.close();
  });
  const body = form(game, (...changed) => run(changed), index !== null);
  const fields = [...body.querySelectorAll("input"), ...body.querySelectorAll("textarea")];
  const hasDraft = () => fields.some((field) => field.value !== field.defaultValue);
  const dialog = openDialog({ title: t("droo.table_game"), body, hasDraft });
}

/**
 * @param {TableGame} game
 * @param {(...games: TableGame[]) => void} submit
 * @param {boolean} removable
 */
function form(game, submit, removable) {
  const name = h("input.field", {
    value: game.name,
    maxlength: LONGEST_TITLE,
    autofocus: !removable,
  });
  const [fewest, most] = [game.min_seats, game.max_seats].map((value) =>
    h("input.field", { value, inputmode: "numeric", maxlength: String(MOST).length }),
  );
  const variants = h("textarea.field", { rows: 2 }, game.variants.join("\n"));
  const note = h("textarea.field", { rows: 3 }, game.note);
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
    const seatsWork =
      [low, high].every(Number.isInteger) && low >= 1 && low <= high && high <= MOST;
    const typed = {
      name: name.value.trim(),
      variants: variants.value
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean),
      note: note.value.trim(),
    };
    const isLong = (/** @type {string} */ variant) => [...variant].length > LONGEST_VARIANT;
    const faults = {
      no_name: !typed.name,
      bad_seats: !seatsWork,
      bad_variants: typed.variants.length > MOST_VARIANTS || typed.variants.some(isLong),
      long_note: [...typed.note].length > LONGEST_NOTE,
    };
    const [fault] = Object.entries(faults).find(([, isFound]) => isFound) ?? [];
    if (!fault) return submit({ ...typed, min_seats: low, max_seats: high, places });
    const limits = {
      most: MOST_VARIANTS,
      letters: LONGEST_VARIANT,
      note: LONGEST_NOTE,
      seats: MOST,
    };
    problem.textContent = t(`droo.table_games.${fault}`, limits);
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
    h("label", null, t("droo.table_games.variants"), variants),
    h("label", null, t("droo.table_games.note"), note),
    problem,
    h(
      "div.droo-buttons",
      null,
      removable && remove,
      h("button.button.primary", { type: "submit" }, t("droo.lobby.save")),
    ),
  );
}

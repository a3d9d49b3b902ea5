// How the host's desk lays out names, texts and drawings.

import { h, personName, svg } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { keep } from "../kit/render.js";

/** @import { Named, ReviewItem } from "../protocol.d.ts" */
/** @typedef {ReviewItem & { lines?: number[][] }} Item */
/** @typedef {Item & { ids: string[], group: string }} Tile One drawing, or all equal texts. */

/**
 * Words come first. Each group stands together, in the place of its newest item.
 * @param {Item[]} items
 */
export function tilesOf(items) {
  /** @type {Map<string, Tile>} */
  const tiles = new Map();
  for (const item of [...items].sort((a, b) => Number(!!a.lines) - Number(!!b.lines))) {
    const isDrawing = item.kind === "drawing";
    const key = isDrawing ? item.id : `${item.kind} ${item.text}`;
    const group = isDrawing ? `by ${item.member}` : item.kind;
    tiles.set(key, { ...item, group, ids: [...(tiles.get(key)?.ids ?? []), item.id] });
  }
  return groupsOf([...tiles.values()]).flat();
}

/** @param {Tile[]} tiles */
function groupsOf(tiles) {
  const names = [...new Set(tiles.map(({ group }) => group))];
  return names.map((name) => tiles.filter(({ group }) => group === name));
}

/**
 * @param {Tile[]} tiles
 * @param {Named[]} people
 * @param {(tile: Tile) => { "aria-pressed": boolean }} attributesOf Those of its button.
 */
export function tileGroups(tiles, people, attributesOf) {
  return groupsOf(tiles).map((members) => {
    const [{ kind, member, group }] = members;
    const name = kind === "drawing" && people.find(({ id }) => id === member)?.name;
    const buttons = members.map((tile, at) => {
      const { lines, text, ids } = tile;
      const label =
        lines && [name, t("desk.picture", { number: at + 1 })].filter(Boolean).join(", ");
      const content = lines
        ? keep(lines, () => ink(lines))
        : [h("bdi", null, text), ids.length > 1 && h("small", null, ` ×${ids.length}`)];
      const attributes = { key: ids[0], "aria-label": label, ...attributesOf(tile) };
      return h(
        "button.shell-desk-tile",
        attributes,
        content,
        attributes["aria-pressed"] && icon("close"),
      );
    });
    const title = h("h3", null, name ? personName(name) : t(`desk.${kind}`));
    return h("section", { key: group }, title, h("div", { "data-kind": kind }, buttons));
  });
}

/** A line is x, y, x, y… in a square of 1000, and a single point is a dot. @param {number[][]} lines */
function ink(lines) {
  const d = lines.map((line) => `M${line.join(" ")}h.1`).join("");
  return svg(
    "svg.shell-ink",
    { viewBox: "0 0 1000 1000", "aria-hidden": true },
    svg("path", { d }),
  );
}

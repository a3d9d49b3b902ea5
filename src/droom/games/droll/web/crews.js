// Speaking of a die by those who drew it: one person, or a crew.

import { seatName, t, tAbout } from "../../../web/kit.js";

/** @import { RolledDie, Showing } from "./droll-types.d.ts" */
/** @import { Exhibit, Scene } from "./types.d.ts" */

/** Those of a crew who were not removed. @type {(scene: Scene, crew: number[]) => number[]} */
export const remaining = ({ players }, crew) => crew.filter((seat) => !players[seat].removed);

/** @type {(scene: Scene, crew: number[]) => string} */
export function crewName(scene, crew) {
  const { name } = scene.players[remaining(scene, crew)[0] ?? crew[0]];
  return crew.length > 1 ? t("droll.crew.name", { name }) : name;
}

/** The same, or "You". @type {(scene: Scene, crew: number[]) => string} */
export const crewLabel = (scene, crew) =>
  isMine(scene, crew) ? seatName(scene, scene.seat ?? 0) : crewName(scene, crew);

/** As `tAbout`. @type {(scene: Scene, crew: number[], key: string, values?: object) => string} */
export function tAboutCrew(scene, crew, key, values) {
  const seat = crew.find((each) => each === scene.seat) ?? crew[0];
  return tAbout(scene, seat, key, { ...values, name: crewName(scene, crew) });
}

/** @type {(scene: Scene, crew: number[]) => boolean} */
export const isMine = ({ seat }, crew) => seat !== null && crew.includes(seat);

/** A rolled die, by its owner. @type {(scene: Scene, die: Pick<Showing, "owner">) => RolledDie} */
export const dieOf = ({ view }, { owner }) =>
  /** @type {RolledDie} */ (view.dice.find((die) => die.owner === owner));

/** @type {(exhibit: Pick<Exhibit, "owner" | "artists">) => number[]} */
export const crewOf = ({ owner, artists = [] }) => [...new Set([owner, ...artists])];

/** Who draws each of the six faces. @type {(crew: number[]) => number[]} */
export const artistsOf = (crew) => Array.from({ length: 6 }, (_, at) => crew[at % crew.length]);

// What Droll's screens share besides the generated types.

import type * as shell from "../../../web/screen.d.ts";
import type * as wire from "./droll-types.d.ts";

export type Scene = shell.Scene<wire.View, wire.GameEvent>;
export type Stage = shell.Stage<wire.Action>;
export type Edit = wire.Stroke | wire.Erase | wire.Clear | wire.Undo | wire.Copy;

/** x, y, x, y and so on, from 0 to 1000. */
export type Line = number[];
export type Face = Line[];

/** An entry of the gallery's sheet. */
export interface Exhibit {
  turn: number;
  owner: number;
  theme: string;
  faces: Face[];
  answers: wire.Answer[];
  fouled: boolean;
  colour: number | null;
}

/** Equal guesses, shown once. The other fields are those of the first. */
export interface Group extends wire.Answer {
  /** It stays the same when an author is removed. */
  id: number;
  guessers: number[];
}

/** The part of the screen that belongs to one phase, or in scoring to one die. */
export interface Panel {
  node: HTMLElement;
  update(scene: Scene): void;
  destroy?(): void;
}

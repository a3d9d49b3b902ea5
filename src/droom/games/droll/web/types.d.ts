// What Droll's screens share besides the generated types.

import type { Child } from "../../../web/kit.js";
import type * as shell from "../../../web/screen.d.ts";
import type * as wire from "./droll-types.d.ts";
import type { TableWindow } from "./table/window.js";

export type Scene = shell.Scene<wire.View, wire.GameEvent>;
export type Stage = shell.Stage<wire.Action>;
export type Edit = wire.Stroke | wire.Erase | wire.Clear | wire.Undo | wire.Copy;

/** x, y, x, y and so on, from 0 to 1000. */
export type Line = number[];
export type Face = Line[];

/** How a die is told from the others: one of six shapes, and a colour of tokens.css. */
export interface Dye {
  mark: number;
  hue: string;
}

/** An entry of the gallery's sheet. */
export interface Exhibit {
  turn: number;
  owner: number;
  theme: string;
  faces: Face[];
  answers: wire.Answer[];
  fouled: boolean;
  colour: number;
  /** Who drew each face. Games kept from before there were crews do not say. */
  artists?: number[];
}

/** Equal guesses, shown once. The other fields are those of the first. */
export interface Group extends wire.Answer {
  /** It stays the same when an author is removed. */
  id: number;
  guessers: number[];
}

/** What a panel is opened with. */
export interface Setting {
  stage: Stage;
  root: HTMLElement;
  tableWindow: TableWindow;
  latest(): Scene;
  /** Render the whole screen again. */
  redraw(): void;
  /** Aborted as the panel closes. */
  signal: AbortSignal;
}

/** The part of the screen that belongs to one phase, or in scoring to one die. */
export interface Panel {
  tree(): Child;
  /** What lies over the table. */
  overlay?(): Child;
  /** What the die on show adds to the scores, once that has been told. */
  gains?(): number[] | null;
  /** There is a new scene. */
  update?(): void;
}

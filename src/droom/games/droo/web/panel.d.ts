import type { LobbyScene, LobbyStage, Scene, Stage } from "../../../web/screen.d.ts";
import type { Action, GameEvent, Options, Preview, View } from "./droo-types.d.ts";

export type DrooScene = Scene<View, GameEvent>;
export type DrooStage = Stage<Action>;
export type SetUpScene = LobbyScene<Options, Preview>;
export type SetUpStage = LobbyStage<Options>;

/** A part of the screen that keeps its nodes, so that a tap is never lost to a redraw. */
export interface Panel<Shown = DrooScene> {
  node: HTMLElement;
  update(scene: Shown): void;
  destroy?(): void;
}

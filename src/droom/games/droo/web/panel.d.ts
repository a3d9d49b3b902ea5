import type { oneAtATime } from "../../../web/kit.js";
import type { LobbyScene, LobbyStage, Scene, Stage } from "../../../web/screen.d.ts";
import type { Action, GameEvent, HostAction, Options, Preview, View } from "./droo-types.d.ts";
import type { liveSheets } from "./sheets.js";

export type DrooScene = Scene<View, GameEvent>;
export type DrooStage = Stage<Action>;
export type SetUpScene = LobbyScene<Options, Preview>;
export type SetUpStage = LobbyStage<Options>;
export type Sheets = ReturnType<typeof liveSheets>;

/** What the parts of the screen are drawn from. `scene` is always the latest. */
export interface Ui {
  scene: DrooScene;
  move: ReturnType<typeof oneAtATime<Action | HostAction, boolean>>;
  sheets: Sheets;
}

/** The same, in the lobby. */
export interface SetUp {
  scene: SetUpScene;
  stage: SetUpStage;
  sheets: Sheets;
  /** Change options, given those that the change before has left. */
  change(make: (options: Options) => Partial<Options>): Promise<boolean>;
}

import type { Scene as AnyScene } from "../../../web/screen.d.ts";
import type { GameEvent, View } from "./drumbl-types.d.ts";

export type Scene = AnyScene<View, GameEvent>;

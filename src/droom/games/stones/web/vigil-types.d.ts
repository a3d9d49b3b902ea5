// Generated from the Python types by scripts/generate_types.py. Do not edit.

export type Action = Stay | Leave;

export type CardTurned = {
  type: "card_turned";
  card: number;
  adds: number;
  fatal: boolean;
};

export type ChoicesShown = {
  type: "choices_shown";
  leavers: Array<number>;
  carried: number;
  share: number;
};

export type FaceUp = {
  deck: Array<number>;
  leaving: Array<number>;
  undecided: Array<number>;
};

export type GameEvent = VigilBegan | CardTurned | ChoicesShown | VigilEnded | TimedOut | Quit;

export type Leave = {
  type: "leave";
};

export type Options = VigilOptions;

export type Quit = {
  type: "quit";
  seat: number;
};

export type Stay = {
  type: "stay";
};

export type TimedOut = {
  type: "timed_out";
  seats: Array<number>;
};

export type View = VigilView;

export type VigilBegan = {
  type: "vigil_began";
  vigil: number;
};

export type VigilEnded = {
  type: "vigil_ended";
  ending: "empty" | "omen";
  caught: Array<number>;
  carried: number;
};

export type VigilOptions = {
  decision_seconds: number;
};

export type VigilView = {
  seat: number | null;
  vigil: number;
  endings: Array<"empty" | "omen">;
  cards: Array<number>;
  gifts: Array<number>;
  omens: Array<"black" | "blue" | "green" | "red" | "white" | "yellow">;
  deck_size: number;
  fatal_cards: number;
  carried: number;
  altar: number;
  circle: Array<number>;
  awaited: Array<number> | null;
  choice: "leave" | "open" | "stay" | null;
  hauls: Array<number>;
  scores: Array<number>;
  best_hauls: Array<number>;
  gone: Array<number>;
  face_up: FaceUp | null;
};

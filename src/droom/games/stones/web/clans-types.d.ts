// Generated from the Python types by scripts/generate_types.py. Do not edit.

export type Action = Play | PlaceBar;

export type Bar = {
  before: number;
  seat: number | null;
};

export type BarPlaced = {
  type: "bar_placed";
  seat: number;
  before: number;
};

export type Choice = {
  action: Play | PlaceBar;
  regions: Array<Region>;
  scores: Array<number>;
};

export type ClansView = {
  seat: number | null;
  round: number;
  rounds: number;
  last_bar_round: number;
  turns: Array<number>;
  hand: Array<number>;
  bars_left: Array<number>;
  bars: Array<Bar>;
  disks: Array<Disk>;
  regions: Array<Region>;
  scores: Array<number>;
  tie_breaks: Array<[number, number]>;
  choices: Array<Choice>;
  gone: Array<number>;
  face_up: FaceUp | null;
};

export type Disk = {
  card: number;
  seat: number;
};

export type DiskPlaced = {
  type: "disk_placed";
  seat: number;
  card: number;
};

export type Drew = {
  type: "drew";
  card: number;
};

export type FaceUp = {
  hands: Array<Array<number>>;
  deck: Array<number>;
};

export type GameEvent = DiskPlaced | BarPlaced | Drew | TimedOut | Quit;

export type Options = StoneOptions;

export type PlaceBar = {
  type: "place_bar";
  before: number;
};

export type Play = {
  type: "play";
  card: number;
};

export type Quit = {
  type: "quit";
  seat: number;
};

export type Region = {
  first: number;
  size: number;
  disks: Array<number>;
  leaders: Array<number>;
  pays: number;
};

export type StoneOptions = {
  decision_seconds: number;
};

export type TimedOut = {
  type: "timed_out";
  seats: Array<number>;
};

export type View = ClansView;

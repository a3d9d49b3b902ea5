// Generated from the Python types by scripts/generate_types.py. Do not edit.

export type Action = VoteGame | VotePlayer | Wish | Ready | Move | Watch;

export type AtTable = {
  type: "at_table";
  table: number;
  action: any;
};

export type Ballot = {
  deciding: Array<number>;
  games: Array<GameChoice>;
  players: Array<PlayerChoice>;
  mine: number | null;
  can_vote: boolean;
  yet_to_vote: Array<number>;
  can_wish: boolean;
};

export type Contest = {
  offer: Offer;
  picker: number | null;
  teams: Array<number>;
  players: Array<number | null>;
  singled_out: Array<[number, number]>;
  unranked: Array<number>;
};

export type Correct = {
  type: "correct";
  result: number;
  order: Array<Array<number>>;
};

export type Corrected = {
  type: "corrected";
  result: number;
};

export type Decide = {
  type: "decide";
  team: number;
  vote: VoteGame | VotePlayer;
};

export type DrooOptions = {
  teams: number | null;
  rounds: number | null;
  all_hands: boolean;
  repeats: boolean;
  short_games: boolean;
  language: "de" | "en" | "es" | "fr";
  games: Array<string> | null;
  table_games: Array<TableGame>;
  placed: Record<string, number>;
  team_names: Array<string>;
  banners: Array<number>;
};

export type DrooPreview = {
  teams: Array<Team>;
  rounds: number;
  usable: number;
  problem: string | null;
  details: Record<string, any>;
  games: Array<Listing>;
  table_games: Array<Listing>;
  ready_titles: Array<ReadyTitle>;
};

export type DrooView = {
  phase: "drawing" | "gathering" | "naming" | "over" | "picking" | "playing" | "reporting" | "scoring" | "voting";
  serial: number;
  team: number | null;
  teams: Array<Team>;
  scores: Array<Score>;
  rounds: number;
  all_hands: boolean;
  results: Array<Result>;
  tiebreaker: Offer | null;
  picker: number | null;
  contest: Contest | null;
  played_by_bots: Array<number>;
  ballot: Ballot | null;
  unready: Array<number>;
  can_ready: boolean;
  lesson: boolean;
  notes: Record<string, string>;
  standing: Standing | null;
  last_call: boolean;
  table: TableView | null;
  table_winners: Array<Array<number> | null>;
  watchable: Array<number>;
  to_place: Record<string, number>;
  proxy: Proxy | null;
};

export type FinishRound = {
  type: "finish_round";
  serial: number;
};

export type GameChoice = {
  offer: Offer;
  votes: number;
  wishes: number;
};

export type GameEvent = TiebreakerChosen | GamePicked | PlayerNamed | Happened | TableFinished | LastCall | Scored | Corrected | Joined | TeamLeft;

export type GamePicked = {
  type: "game_picked";
  team: number;
  game: string;
  variant: string | null;
};

export type Happened = {
  type: "happened";
  table: number;
  event: any;
};

export type HostAction = Decide | Report | Correct | FinishRound | AtTable | Watch;

export type Joined = {
  type: "joined";
  seat: number;
  team: number;
};

export type LastCall = {
  type: "last_call";
  seconds: number;
};

export type Listing = {
  offer: Offer;
  offered: boolean;
  fits: boolean;
};

export type Move = {
  type: "move";
  action: any;
};

export type Offer = {
  game: string;
  title: string;
  variant: string | null;
  minutes: number | null;
  min_seats: number;
  max_seats: number;
  places: number | null;
  tables: number;
};

export type Options = DrooOptions;

export type PlayerChoice = {
  seat: number;
  played: number;
  away: boolean;
  votes: number;
  member: number | null;
};

export type PlayerNamed = {
  type: "player_named";
  team: number;
  seat: number;
};

export type Preview = DrooPreview;

export type Proxy = {
  team: number;
  ballot: Ballot;
};

export type Ready = {
  type: "ready";
};

export type ReadyTitle = {
  game: TableGame;
  fits: boolean;
};

export type Report = {
  type: "report";
  order: Array<Array<number>>;
};

export type Result = {
  contest: Contest;
  places: Array<number | null>;
  points: Array<number>;
  sums: Array<number> | null;
  shares: Array<number> | null;
  best: Array<number>;
  void: boolean;
};

export type Score = {
  points: number;
  wins: number;
  place: number;
};

export type Scored = {
  type: "scored";
  result: number;
};

export type Standing = {
  places: Array<number | null>;
  sums: Array<number> | null;
  shares: Array<number> | null;
};

export type TableFinished = {
  type: "table_finished";
  table: number;
};

export type TableGame = {
  name: string;
  min_seats: number;
  max_seats: number;
  places: 1 | 2 | null;
  variants: Array<string>;
  note: string;
};

export type TableView = {
  number: number;
  game: string;
  seats: Array<number>;
  teams: Array<number | null>;
  seat: number | null;
  view: any;
  can_act: boolean;
  standings: Array<number> | null;
  sharing: Record<string, number>;
};

export type Team = {
  name: string;
  banner: number;
  seats: Array<number>;
  out: boolean;
};

export type TeamLeft = {
  type: "team_left";
  team: number;
};

export type TiebreakerChosen = {
  type: "tiebreaker_chosen";
  game: string;
};

export type View = DrooView;

export type VoteGame = {
  type: "vote_game";
  game: string;
  variant?: string | null;
};

export type VotePlayer = {
  type: "vote_player";
  seat: number;
  member?: number | null;
};

export type Watch = {
  type: "watch";
  table: number;
};

export type Wish = {
  type: "wish";
  game: string;
  variant?: string | null;
};

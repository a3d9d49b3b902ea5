// The contract between the page shell and a game's browser module, `web/<game id>.js`.
// A game that holds other games fulfils the shell's side of it for them.

import type { MemberInfo } from "./protocol.d.ts";

export interface Player {
  /** The room's id for the seat's first person or its bot; null for a bot that only fills a gap. */
  member: number | null;
  /** "Ann", "Mum & Gran", or "Bot for Ann" while one stands in. */
  name: string;
  /** The one to three who share the seat. A bot has none, unless it stands in for them. */
  people: { member: number; name: string }[];
  /** The level of the bot that plays the seat now. */
  bot: MemberInfo["bot"];
  connected: boolean;
  gone: boolean;
  /** A person whom the host added by name. Only a game that holds others seats one. */
  noDevice: boolean;
  /** The host removed them, and with them all that they typed and drew. */
  removed: boolean;
  /** What the others see while `name` waits for the host. Put this in anything that is shared. */
  alias: string | null;
  /** In a tournament. `colour` names one of tokens.css, such as "yellow": see `teamColour`. */
  team?: { name: string; colour: string } | null;
}

/** Who is looking, seated or not. With no seat and neither of these, it is a watcher. */
export interface Viewer {
  /** This device may use `hostAct` and `configure`. */
  host: boolean;
  /** This is the shared screen. */
  screen: boolean;
}

export interface Countdown {
  totalMs: number;
  /** Read from the device's monotonic clock, so a wrong time of day does not matter. */
  leftMs(): number;
  /** False while the room's clock stands still. */
  ticking: boolean;
}

/** All that a screen shows. Each scene is complete; events only drive animation and speech. */
export interface Scene<View, GameEvent> {
  view: View;
  /** Empty on the first scene, and when only the room changed. */
  events: GameEvent[];
  /** Null for a spectator. */
  seat: number | null;
  /** By seat. */
  players: Player[];
  canAct: boolean;
  /** Whether the game is waiting for this player. */
  awaited: boolean;
  countdown: Countdown | null;
  standings: number[] | null;
  viewer: Viewer;
  familySafe: boolean;
}

export interface Stage<Action> {
  /**
   * An empty, positioned size container for the game to fill. Lay out with `@container`, and with
   * `[data-mode="tv"] .mine`: it, or an element round it, has the mode as that attribute.
   */
  root: HTMLElement;
  /** `tv` is the shared screen; `history` steps through revealed views. Neither has controls. */
  mode: "player" | "tv" | "history";
  /**
   * Queue a move in answer to the scene on show. It is resent after a lost connection.
   * Resolves false if it was refused, after the shell has said why.
   */
  act(action: Action): Promise<boolean>;
  /** As `act`, for the host's own moves. They answer no prompt, and may follow the game's end. */
  hostAct(action: object): Promise<boolean>;
  /**
   * This player's moves that the scene does not show yet, oldest first. They outlast a reload, so a
   * screen that shows work before the server has it lays them over the view.
   */
  unsent(): Action[];
  /** The entries of a sheet that the view names. */
  sheet(id: string): readonly any[];
}

export interface Round {
  /** From 1; 0 for a tiebreaker. */
  number: number;
  /** Null for a game played away from the screen. */
  game: string | null;
  title: string;
  cover(): Node;
  outcome: string;
}

/** What a game adds to the shell's end-of-game panel, which has the places and the rematch. */
export interface Ending {
  /** Says who won in place of the shell, as when teams do. */
  headline?: string;
  /** A few words beside each seat's name, such as its score. */
  scores?: string[];
  /** Shown under the places. On the shared screen, anything but a `<p>` stands beside them. */
  body?: Node;
  /** Names a button that scrolls to the body, which a phone may not show at first. */
  bodyLabel?: string;
  /** Adds Save picture to the buttons that are always in sight. */
  save?: () => unknown;
  /** The body has its own podium, so the shell leaves out the list of places. */
  replacesPlaces?: boolean;
  /** For a game that holds others: all that it played, in order, for the night's results. */
  rounds?: Round[];
}

/**
 * The shared screen's music: `calm` between things, `play` for brisk turns, `think` while people draw,
 * write or choose, `tense` when much is at stake, and `reveal` while answers and scores are shown.
 * Under `think` and `tense`, a running clock has a pulse that quickens at its end.
 */
export type Mood = "calm" | "play" | "think" | "tense" | "reveal";

export interface Screen<View, GameEvent> {
  update(scene: Scene<View, GameEvent>): void;
  /** Asked after each update in which the game is over. */
  ending?(scene: Scene<View, GameEvent>): Ending;
  /** What happened in a frame of the history. A `heading`, such as a round's, starts a chapter. */
  describe?(scene: Scene<View, GameEvent>): { text: string; heading?: string };
  /** For a game in parts: Finish now asks the host whether to end this `part` or the `whole`. */
  finishPart?(scene: Scene<View, GameEvent>): Finishing | null;
  /** Whether this seat has no more part in the game. Alone with bots, the shell then finishes it. */
  isOut?(scene: Scene<View, GameEvent>): boolean;
  /** Asked on the shared screen after each update. Without it, the mood is `play`. */
  mood?(scene: Scene<View, GameEvent>): Mood;
  destroy?(): void;
}

export interface HowToPage {
  title: string;
  text: string;
  art: Node;
}

export interface LobbyScene<Options, Preview> {
  options: Options;
  /** What the game's `preview` returned. */
  preview: Preview;
  /** Those who will have a seat, by seat. */
  players: Player[];
  /** This device's member. */
  member: number | null;
  viewer: Viewer;
  familySafe: boolean;
}

export interface LobbyStage<Options> {
  /**
   * It has `data-mode`, as a stage's root does. While something in it has the class `problem`, Start
   * is plain, and a tap scrolls there.
   */
  root: HTMLElement;
  mode: "player" | "tv";
  /** Change some options; only the host may. */
  configure(options: Partial<Options>): Promise<boolean>;
  /** Open the shell's menu for one member: remove, make host, and so on. */
  manage(member: number): void;
  /** Ask the host for the name of a person who has no device, and seat them. */
  addPerson(): void;
  /** The card for the list that the room holds for a game. It keeps itself current: `keep` it. */
  uploadCard(gameId: string): HTMLElement;
}

export interface LobbyPanel<Options, Preview> {
  update(scene: LobbyScene<Options, Preview>): void;
  /** The panel lists the players itself, so the shell leaves out its own list. */
  replacesPlayers?: boolean;
}

/** The exports of a game's module. The shell loads `<game id>.css` before it calls any. */
export interface GameModule {
  mount(stage: Stage<any>): Screen<any, any>;
  /** `options` are those in force, where there is a room. */
  howTo(options?: any): HowToPage[] | Promise<HowToPage[]>;
  /**
   * Three pages for those who have not played: the aim, your move, and how to score. Each has a 4:3
   * picture of the game and at most twenty words. Without it, the first three of `howTo`.
   */
  lesson?(options?: any): HowToPage[] | Promise<HowToPage[]>;
  /** For a game that holds others: the one that it will play, if only one, and a line about how. */
  soleGame?(table: { options: any; preview: any }): { game: string; text: string } | null;
  /** For a game that holds others: a team of the results, as `Player.team` has it. */
  teamMark?(team: { name: string; banner: number }): Player["team"];
  lobbyPanel?(stage: LobbyStage<any>): LobbyPanel<any, any>;
}

/** Between two parts, there is only the whole to finish. */
export type Finishing = { whole: string } & ({ part: string; finish(): unknown } | { part?: undefined });

// What the game answers to `GET /state`. Every text is ready to show, in the host's language.

export interface Answer {
  version: number;
  /** For a guest whose seat is in the running game. */
  game?: Game;
  /** For any other; empty while no game is running. */
  seats?: Seat[];
}

export interface Seat {
  name: string;
  isFree: boolean;
  button: { free: string; taken: string; color: string };
}

export interface Game {
  /** What a move has to name. */
  state: number;
  own: OwnView;
  overview: Overview;
}

/** What a control sends; null while it is disabled. */
export type Move = string | null;

export interface Control {
  label: string;
  move: Move;
}

export interface Face {
  /** 0 before the first roll. */
  pips: number;
  color: number | null;
}

export interface Title {
  text: string;
  face?: Face;
  icon?: string;
}

export interface Cell {
  text: string;
  spoken: string;
  /** Style classes. */
  look?: string;
}

export interface Die extends Control {
  description: string;
  face: Face;
  willRoll: boolean;
  rollCount: number;
}

export interface Tray {
  dice: Die[];
  /** Empty unless the dice are real. */
  keypad: (Control & { face: Face })[];
  erase: Move;
  roll: Control;
  take: Control | null;
  /** Whether each roll is still to come. */
  rolls: boolean[];
  rollsLeft: string;
}

export interface Choice {
  title: string;
  /** What else a correction would change. */
  lines: string[];
  scores: (Control & { choice: Choice | null })[];
}

export interface Box {
  title: Title;
  worth: string;
  description: string;
  cell: Cell;
  move: Move;
  /** With real dice, in place of a move. */
  choice: Choice | null;
}

export interface Sheet {
  upper: Box[];
  lower: Box[];
  bonus: Cell & { title: string; remark: string };
  total: Cell;
  yahtzeeBonus: string;
}

export interface OwnView {
  name: string;
  title: string;
  color: string;
  isTurn: boolean;
  news: string;
  status: { round: string; headline: string; prompt: string };
  tray: Tray;
  sheet: Sheet;
  undo: Move;
}

export interface Standing {
  name: string;
  total: string;
  spoken: string;
  color: string;
  icon: string;
  isMarked: boolean;
}

export interface Overview {
  standings: Standing[];
  /** Who has won, and then the wins of the evening; null until the game is over. */
  result: string[] | null;
  rules: string;
  columns: Standing[];
  rows: { kind: string; title: Title; cells: Cell[] }[];
}

/** The answer to `POST /move`. */
export interface Outcome {
  state: number;
  isDecisive: boolean;
}

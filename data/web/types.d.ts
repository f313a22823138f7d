// biome-ignore-all format: generated from src/view, by `FIVEFOLD_WRITE_TYPES=1 cargo test`.

/**
 * The answer to `POST /seat`.
 */
export type Admission = {
/**
 * Empty if the visitor has a seat now.
 */
refusal: string, };

/**
 * The answer to `GET /state`.
 */
export type Answer = { version: number,
/**
 * What a move has to name.
 */
state: number, } & ({ "door": Door } | { "lobby": GuestLobby } | { "game": GuestGame } | { "paused": boolean });

export type Button = { label: string, path: string,
/**
 * False if it opens another dialog.
 */
isMove: boolean, };

export type Cell = { text: string,
/**
 * The accessible name.
 */
spoken: string,
/**
 * Style classes, with spaces between.
 */
look: string, };

/**
 * The answer to `GET /choice`.
 */
export type Choice = { title: string, lines: Array<string>,
/**
 * Small buttons, side by side.
 */
scores: Array<Button>,
/**
 * Large ones, below those.
 */
buttons: Array<Button>, };

export type Control = { label: string,
/**
 * Missing while the control is disabled.
 */
move: Offer | null, };

export type Die = { description: string, face: FacePicture,
/**
 * False while it is kept. A real die then waits for no face.
 */
willRoll: boolean,
/**
 * Rises with each roll that it takes part in, even if its face stays the same.
 */
rollCount: number, label: string,
/**
 * Missing while the control is disabled.
 */
move: Offer | null, };

/**
 * For a visitor who knows the code, and has no seat.
 */
export type Door = {
/**
 * What has become of their seat; empty if they had none.
 */
notice: string,
/**
 * What to do.
 */
message: string, seats: Array<SeatChoice>,
/**
 * Missing if no new player can join.
 */
form: JoinForm | null,
/**
 * Why none can, unless the message says so.
 */
remark: string, };

/**
 * Enters the face of a real die.
 */
export type FaceKey = { face: FacePicture, label: string,
/**
 * Missing while the control is disabled.
 */
move: Offer | null, };

export type FacePicture = {
/**
 * 0 for a die that has not been rolled.
 */
pips: number,
/**
 * Only under rules in which colors matter.
 */
color: number | null, };

export type GuestGame = { own: OwnView, overview: Overview,
/**
 * For a screen reader.
 */
news: string,
/**
 * The latest event that a guest might wonder at.
 */
notice: Notice | null,
/**
 * Who has asked for the rematch, or whose phone is waited for; otherwise empty.
 */
remark: string, hasAskedForRematch: boolean, };

/**
 * For a guest who waits for a game to start.
 */
export type GuestLobby = { own: LobbyPlayer, message: string, rules: string, players: Array<LobbyPlayer>, };

export type JoinForm = {
/**
 * What the visitor was called before, if anything.
 */
name: string, faces: Array<string>, };

export type Line = { "kind": "box" } & OwnBox | { "kind": "sum" } & SumLine;

export type LobbyPlayer = { name: string, color: string, icon: string | null, emblem: string, };

export type Notice = {
/**
 * The state that it came with, so that it is shown once.
 */
state: number, text: string, };

/**
 * An input that is allowed now. A phone knows it only by its name.
 */
export type Offer = string;

/**
 * The answer to `POST /move`.
 */
export type Outcome = {
/**
 * What the next move is to name.
 */
state: number,
/**
 * False if it has only kept or typed a die, so that the next tap may follow at once.
 */
isDecisive: boolean, };

/**
 * What every phone shows alike.
 */
export type Overview = { standings: Array<Standing>,
/**
 * Who has won, and then the wins of the series; missing until the game is over.
 */
result: [string, string] | null, rules: string, columns: Array<Standing>, rows: Array<PadRow>, };

export type OwnBox = { title: Title, worth: string, description: string, cell: Cell, move: Offer | null,
/**
 * With real dice, in place of a move: the path of the choice that it opens.
 */
choice: string | null, };

export type OwnSheet = { first: Array<Line>, second: Array<Line>,
/**
 * The total, unless it is in one of the halves.
 */
below: Array<Line>, };

/**
 * One person's turn and sheet.
 */
export type OwnView = { name: string, title: string, color: string, isTurn: boolean, status: Status, tray: Tray, sheet: OwnSheet, undo: Offer | null,
/**
 * Asks for the rematch, or takes over from a computer.
 */
nextStep: Button | null, };

export type PadRow = { kind: string, title: Title, cells: Array<Cell>, };

export type SeatChoice = { name: string, label: string, isFree: boolean,
/**
 * Missing for somebody who has played before, and is not at the table.
 */
color: string | null, };

export type Standing = { name: string, total: string, spoken: string, color: string,
/**
 * A trophy or a computer, in place of the emblem.
 */
icon: string | null,
/**
 * A person's face or initial.
 */
emblem: string,
/**
 * Stands under the name.
 */
note: string, hasLeft: boolean,
/**
 * Whether they are to move, or have won.
 */
isMarked: boolean, };

/**
 * The lines over the dice.
 */
export type Status = {
/**
 * How the rematches stand; empty in a first game.
 */
series: string,
/**
 * Points out a 0 that may have been a slip; otherwise empty.
 */
slip: string,
/**
 * Empty once the game is over.
 */
round: string, headline: string, prompt: string, };

export type SumLine = { name: string, remark: string, cell: Cell, };

export type Title = { text: string,
/**
 * The picture of an upper box.
 */
face: FacePicture | null,
/**
 * The picture of a lower box.
 */
icon: string | null, };

/**
 * The dice and their buttons.
 */
export type Tray = { dice: Array<Die>,
/**
 * Empty unless the dice are real.
 */
keypad: Array<FaceKey>, erase: Offer | null, roll: Control,
/**
 * Scores dice that are all alike, and is there only for them.
 */
take: Control | null,
/**
 * Whether each of the turn's own rolls is still to come.
 */
rolls: Array<boolean>,
/**
 * The mover's chips. Missing under rules without them.
 */
savedRolls: number | null,
/**
 * Whether Roll takes one of those.
 */
spendsSavedRoll: boolean, rollsLeft: string, };

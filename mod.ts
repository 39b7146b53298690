/**
 * Model answers for three course assignments: the 2048 language, a MUD's rooms
 * files, and items and characters. A solver, a referee and adventures are built
 * on them. Nothing here needs a permission.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Game, traceLine } from "@parlor/parlor";
 *
 * const game = new Game({ seed: 5, subtract: "B" });
 * const outcome = game.run("ADD UP.");
 * assertEquals(
 *   traceLine(outcome, game.board),
 *   "0 0 0 2 0 0 0 0 0 0 0 0 0 2 0 0 \n",
 * );
 * ```
 *
 * @module
 */

export {
  ExtendedGame as Game,
  type GameOptions,
} from "./lib/puzzle/extended_game.ts";
export type {
  Chooser,
  Game as CourseGame,
  GameOptions as CourseOptions,
} from "./lib/game/game.ts";
export type { Outcome as CourseOutcome } from "./lib/game/interpreter.ts";
export { MOVES } from "./lib/puzzle/moves.ts";
export { slide } from "./lib/puzzle/slide.ts";
export type { Slide } from "./lib/puzzle/motion.ts";
export type { Tiles } from "./lib/game/board.ts";
export type { Goal, News } from "./lib/puzzle/goal.ts";
export type { Direction, Move, Operation, Reading } from "./lib/game/rules.ts";
export type * from "./lib/game/language/ast.ts";
export type {
  CommandError as GameError,
  Reason as GameReason,
} from "./lib/game/language/errors.ts";
export type {
  KEYWORDS,
  Token as GameToken,
  TokenKind as GameTokenKind,
} from "./lib/game/language/token.ts";

// These serve both languages, since the puzzle's extends the game's.
export { parse, tokenize } from "./lib/puzzle/language/parser.ts";
export type {
  Operand,
  Place,
  PuzzleCommand,
} from "./lib/puzzle/language/ast.ts";
export {
  GAME_GRAMMAR,
  type Grammar,
  PUZZLE_GRAMMAR,
  type Token,
  type TokenKind,
} from "./lib/puzzle/language/grammar.ts";
export {
  type CommandError,
  errorMessage,
  type Reason,
} from "./lib/puzzle/language/errors.ts";
export type {
  GameOutcome,
  Outcome,
  PuzzleOutcome,
} from "./lib/puzzle/outcome.ts";
export { traceLine } from "./lib/puzzle/views/plain_view.ts";

export {
  Puzzle,
  type PuzzleOptions,
  type PuzzleVerdict,
} from "./lib/puzzle/puzzle.ts";
export { solve } from "./lib/puzzle/solver/solve.ts";
export {
  type GenerateOptions,
  generatePuzzle,
} from "./lib/puzzle/solver/generate.ts";
export type {
  Progress,
  Solution,
  SolveOptions,
  Target,
  UnknownAnswers,
} from "./lib/puzzle/solver/solution.ts";

export {
  judge,
  type JudgeOptions,
  type TextSource,
  type Verdict,
} from "./lib/grading/referee/judge.ts";
export { generateCommands } from "./lib/grading/referee/generate.ts";
export type { Dialect } from "./lib/grading/referee/dialect.ts";
export type { PrintableBoard } from "./lib/grading/trace/board.ts";
export type { Fault } from "./lib/grading/referee/fault.ts";

export { loadRooms } from "./lib/rooms/loader.ts";
export type { Room } from "./lib/rooms/room_stream.ts";
export { RoomsError } from "./lib/rooms/errors.ts";
export type { Compass } from "./lib/rooms/compass.ts";
export type { Way } from "./lib/adventure/world/ways.ts";
export { Explorer, type ExplorerOutcome } from "./lib/rooms/explorer.ts";

export { Item } from "./lib/items/item.ts";
export { Armor } from "./lib/items/armor.ts";
export { Weapon } from "./lib/items/weapon.ts";
export { RangedWeapon } from "./lib/items/ranged_weapon.ts";
export { Character } from "./lib/items/character.ts";

export { loadWorld } from "./lib/adventure/world/loader.ts";
export type { WorldSource } from "./lib/adventure/world/fields.ts";
export { SHIPPED_WORLDS } from "./lib/adventure/shipped.ts";
export type { World } from "./lib/adventure/world/world.ts";
export type { Exit, Scenery } from "./lib/adventure/world/records.ts";
export type { Completion } from "./lib/text/completion.ts";
export type { Fighter } from "./lib/adventure/world/fighter.ts";
export type { ItemRecord } from "./lib/adventure/world/item.ts";
export { Adventure } from "./lib/adventure/play/adventure.ts";
export type {
  Action,
  Effect,
  Exchange,
  Refusal,
} from "./lib/adventure/play/actions.ts";
export type {
  AdventureOutcome,
  Hint,
  Replayed,
  Scene,
  Score,
} from "./lib/adventure/play/outcome.ts";
export type { AdventureEngine } from "./lib/adventure/play/engine.ts";
export { narrate } from "./lib/adventure/play/narration.ts";
export { SaveError } from "./lib/adventure/play/save.ts";
export { checkWorld } from "./lib/adventure/check/check.ts";
export type { Problem } from "./lib/adventure/check/problem.ts";
export {
  solveWorld,
  type SolveWorldOptions,
  type WorldSolution,
} from "./lib/adventure/check/walkthrough.ts";
export { drawMap, type MapOptions } from "./lib/adventure/map/maps.ts";
export type { Explored } from "./lib/adventure/map/explored.ts";

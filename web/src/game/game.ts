// A game as a plain value, and the changes that can be made to it.
import type { SearchResult } from "../engine/protocol.ts";
import type { Strength } from "../engine/strength.ts";
import { COLORS, opponent, positionAfter } from "../rules/rules.ts";
import type { Color, Point, Position, Variant } from "../rules/rules.ts";

export type Player = "human" | Strength;
export type Players = Record<Color, Player>;
export type Mode = "ai" | "friend" | "watch";

export interface Move {
  point: Point;
  /** The search that chose the move, if the engine played it. */
  search?: SearchResult;
}

export interface Game extends Variant {
  players: Players;
  /** The moves on the board, followed by those that redo would bring back. */
  line: Move[];
  played: number;
  resigned?: Color;
}

export type Result = { by: "five" | "resignation"; winner: Color } | { by: "draw" };

export function newGame(players: Players, { rule, size }: Variant): Game {
  return { rule, size, players, line: [], played: 0 };
}

export function rematch(game: Game): Game {
  return newGame({ black: game.players.white, white: game.players.black }, game);
}

export function humansOf(players: Players): Color[] {
  return COLORS.filter((color) => players[color] === "human");
}

export function modeOf({ players }: Game): Mode {
  const humans = humansOf(players).length;
  return humans === 2 ? "friend" : humans === 1 ? "ai" : "watch";
}

export function movesOf(game: Game, ply = game.played): Move[] {
  return game.line.slice(0, ply);
}

export function pointsOf(game: Game, ply = game.played): Point[] {
  return movesOf(game, ply).map((move) => move.point);
}

export function positionOf(game: Game, ply = game.played): Position {
  return positionAfter(game, pointsOf(game, ply));
}

export function resultOf(game: Game): Result | undefined {
  if (game.resigned) return { by: "resignation", winner: opponent(game.resigned) };
  const { winner, isOver } = positionOf(game);
  if (winner) return { by: "five", winner };
  return isOver ? { by: "draw" } : undefined;
}

export function play(game: Game, move: Move): Game {
  return { ...game, line: [...movesOf(game), move], played: game.played + 1 };
}

/** Against the engine, undo and redo skip the engine's turns. */
function isStoppingPoint(game: Game, ply: number): boolean {
  return modeOf(game) !== "ai" || game.players[positionOf(game, ply).toMove] === "human";
}

/** The game one step back, if there is anything to take back. */
export function undo(game: Game): Game | undefined {
  if (game.resigned) return { ...game, resigned: undefined };
  let played = game.played - 1;
  while (played >= 0 && !isStoppingPoint(game, played)) played--;
  return played < 0 ? undefined : { ...game, played };
}

/** The game one step on, if a move was taken back. */
export function redo(game: Game): Game | undefined {
  if (game.resigned || game.played === game.line.length) return undefined;
  let played = game.played + 1;
  while (played < game.line.length && !isStoppingPoint(game, played)) played++;
  return { ...game, played };
}

/** The game after the person at the board gives up, if there is one and the game is running. */
export function resign(game: Game): Game | undefined {
  const resigned = modeOf(game) === "friend" ? positionOf(game).toMove : humansOf(game.players)[0];
  return resigned && !resultOf(game) ? { ...game, resigned } : undefined;
}

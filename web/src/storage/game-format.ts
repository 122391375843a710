// A game as plain data: the common ground of the saved game and the link.
import * as v from "valibot";
import { InputError } from "../errors.ts";
import { pointsOf, positionOf } from "../game/game.ts";
import type { Game } from "../game/game.ts";
import { readMoves, writeMoves } from "../rules/rules.ts";
import { ColorSchema, StrengthSchema, integerIn, parseJson, readVersioned } from "./schema.ts";

const VERSION = 1;

const count = integerIn([0, 2 ** 32 - 1]);
const amount = v.pipe(v.number(), v.finite());
const place = { r: count, c: count };
const candidate = {
  ...place,
  score: amount,
  winsIn: v.optional(count),
  losesIn: v.optional(count),
};

const SearchSchema = v.object({
  ...candidate,
  winChance: amount,
  source: v.picklist(["five", "block", "vcf", "search", "none"]),
  depth: count,
  nodes: amount,
  timeMs: amount,
  nps: amount,
  pv: v.array(v.object(place)),
  heatmap: v.array(v.object(candidate)),
});

const PlayerSchema = v.union([v.literal("human"), StrengthSchema]);

const GameSchema = v.object({
  rule: v.string(),
  size: count,
  black: PlayerSchema,
  white: PlayerSchema,
  moves: v.string(),
  played: v.optional(count),
  resigned: v.optional(ColorSchema),
  searches: v.optional(v.array(v.nullable(SearchSchema)), []),
});

export function gameFromData(data: unknown, version: number): Game {
  const stored = readVersioned(version, GameSchema, data);
  const { rule, size, black, white, searches, resigned } = stored;
  const line = readMoves(stored, stored.moves).map((point, n) => ({
    point,
    search: searches[n] ?? undefined,
  }));
  const played = stored.played ?? line.length;
  if (played > line.length) throw new InputError("badField", "played");
  const game = { rule, size, players: { black, white }, line, played, resigned };
  if (resigned && positionOf(game).isOver) throw new InputError("badField", "resigned");
  return game;
}

export function readGame(text: string): Game {
  return gameFromData(parseJson(text), VERSION);
}

export function writeGame(game: Game): string {
  const { rule, size, players, line, played, resigned } = game;
  return JSON.stringify({
    version: VERSION,
    rule,
    size,
    ...players,
    moves: writeMoves(game, pointsOf(game, line.length)),
    played,
    resigned,
    searches: line.map((move) => move.search ?? null),
  });
}

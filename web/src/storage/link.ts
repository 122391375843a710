// A game in an address's fragment, which never reaches a server.
import { pointsOf } from "../game/game.ts";
import type { Game, Player } from "../game/game.ts";
import { DEFAULT_VARIANT, writeMoves } from "../rules/rules.ts";
import { gameFromData } from "./game-format.ts";

const VERSION = 1;

export function writeLink(game: Game): string {
  const fields = new URLSearchParams({
    v: String(VERSION),
    rule: game.rule,
    size: String(game.size),
    black: writePlayer(game.players.black),
    white: writePlayer(game.players.white),
    ...(game.resigned && { resigned: game.resigned }),
    moves: writeMoves(game, pointsOf(game)),
  });
  return `#${fields.toString()}`;
}

/** Only `v` and `moves` are needed, so that a link is easy to write by hand. */
export function readLink(fragment: string): Game {
  const fields = Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, "")));
  const data = {
    version: Number(fields.v),
    rule: fields.rule ?? DEFAULT_VARIANT.rule,
    size: Number(fields.size ?? DEFAULT_VARIANT.size),
    black: readPlayer(fields.black),
    white: readPlayer(fields.white),
    resigned: fields.resigned,
    moves: fields.moves,
  };
  return gameFromData(data, VERSION);
}

function writePlayer(player: Player): string {
  return typeof player === "object"
    ? [player.thinkTimeMs, player.maxDepth, player.sight].join("-")
    : String(player);
}

/** Gives the text the shape of a player; the schema judges it. */
function readPlayer(text = "human"): unknown {
  if (!/^\d+(-\d+-\d+)?$/.test(text)) return text;
  const [first, maxDepth, sight] = text.split("-").map(Number);
  return maxDepth === undefined ? first : { thinkTimeMs: first, maxDepth, sight };
}

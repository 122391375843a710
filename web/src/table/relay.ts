// A game with no server: the players send each other a link after each turn.
import { InputError, faultOf } from "../errors.ts";
import { newGame, positionOf, resultOf } from "../game/game.ts";
import type { Game } from "../game/game.ts";
import { otherSeat } from "../rules/terms.ts";
import type { Seat, Variant } from "../rules/terms.ts";
import { readLink, writeLink } from "../storage/link.ts";
import type { Visit } from "../storage/tables-format.ts";
import { randomHex } from "./memory.ts";
import type { Memory } from "./memory.ts";
import { PEOPLE } from "./seating.ts";

export interface Relay {
  /** Tells this game's links from those of another with the same moves. */
  id: string;
  /** Yours. */
  seat: Seat;
  game: Game;
  /** How its link differed from the game that this browser knew. */
  surprise?: "older" | "altered";
}

export function newRelay(variant: Variant, seat: Seat): Relay {
  return { id: randomHex(8), seat, game: newGame(PEOPLE, variant) };
}

/** The id comes last, so that a link that was cut short is noticed. */
export function writeRelay({ id, game }: Relay): string {
  return `${writeLink(game).slice(1)}&id=${id}`;
}

export function visitOf(relay: Relay): Visit {
  const { id, seat, game } = relay;
  const { rule, opening, width, height } = game;
  const variant = { rule, opening, width, height };
  return { kind: "relay", id, variant, over: !!resultOf(game), seat, link: writeRelay(relay) };
}

/** Throws an `InputError` for a damaged link. */
export function readRelay(detail: string, memory: Memory): Relay {
  const id = /&id=([0-9a-f]{8})/.exec(detail)?.[1];
  if (!id) throw new InputError("badField", "id");
  const game = gameIn(detail);
  const known = memory.visit("relay", id);
  if (!known || faultOf(() => gameIn(known.link))) return { id, seat: addresseeOf(game), game };
  const [seat, last] = [known.seat, gameIn(known.link)];
  if (follows(game, last)) return { id, seat, game };
  return follows(last, game)
    ? { id, seat, game: last, surprise: "older" }
    : { id, seat, game, surprise: "altered" };
}

/** The game before your last action, as long as the friend has not answered it. */
export function withdrawn({ game, seat }: Relay): Game | undefined {
  if (game.resigned) return game.resigned === seat ? { ...game, resigned: undefined } : undefined;
  const isYours = positionOf(game).history.at(-1)?.seat === seat;
  return isYours ? { ...game, played: game.played - 1 } : undefined;
}

export function isToBeSent({ game, seat }: Relay): boolean {
  return addresseeOf(game) !== seat;
}

function addresseeOf(game: Game): Seat {
  if (game.resigned) return otherSeat(game.resigned);
  const { step, history } = positionOf(game);
  return step?.seat ?? otherSeat(history.at(-1)?.seat ?? "second");
}

function gameIn(detail: string): Game {
  return { ...readLink(detail), players: PEOPLE };
}

function follows(later: Game, earlier: Game): boolean {
  const resigned = earlier.resigned && later.resigned;
  return writeLink({ ...later, played: earlier.played, resigned }) === writeLink(earlier);
}

/** A player, as a sentence names it. */
export type Who = "you" | "ai" | "player1" | "player2" | "ai1" | "ai2";

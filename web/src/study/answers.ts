// What the engine's study exports take and give. A move is a name like `h8`, or `pass`.
import type { Color } from "../rules/terms.ts";

export interface Budget {
  ms?: number;
  nodes?: number;
}

export interface Solution {
  result: "win" | "loss" | "draw" | "unknown";
  line: string[];
  moves?: number;
  complete: boolean;
  nodes: number;
  timeMs: number;
}

export interface Defences {
  threat: string[];
  holds: string[];
  losing: number;
  nodes: number;
  timeMs: number;
}

export interface Line {
  move: string;
  score: number;
  winChance: number;
  winsIn?: number;
  losesIn?: number;
  depth: number;
  pv: string[];
}

export interface Analysis {
  depth: number;
  nodes: number;
  timeMs: number;
  lines: Line[];
  heatmap: Line[];
}

export interface SideThreats {
  rows: { kind: "four" | "three"; stones: string[] }[];
  fives: string[];
  wins: string[];
  fours: string[];
  threes: string[];
}

export type Threats = Record<Color, SideThreats>;

export type Reason =
  | { kind: "missedWin"; point: string; moves: number; byFours: boolean }
  | {
      kind: "leaves";
      side: Color;
      point: string;
      threat: "five" | "openFour" | "doubleFour" | "fourThree" | "doubleThree" | "forbiddenBlock";
    }
  | { kind: "allowsWin"; side: Color; point: string; moves: number; byFours: boolean }
  | { kind: "losesInitiative"; point: string; threat: "four" | "three" }
  | { kind: "wastesThreat"; threat: "four" | "three"; reply: string; point: string }
  | { kind: "weaker"; point: string; reply?: string };

export interface Verdict {
  move: string;
  side: Color;
  loss: number;
  grade?: "inaccuracy" | "mistake" | "blunder";
  missedWin?: number;
  best?: string;
  line: string[];
  answer: string[];
  reason?: Reason;
  text?: string;
}

export interface Review {
  chances: number[];
  moves: Verdict[];
  lastEscape?: { index: number; side: Color; moves: string[]; line: string[] };
}

export interface Judgement {
  verdict: "right" | "wrong" | "unknown";
  finished: boolean;
  reply?: string;
  refutation: string[];
  loses: boolean;
}

// What is known without a shipped proof. `docs/players/solved.md` says where each result was looked up.
import { variantKey } from "../../core/proof/variant-key.ts";
import type { Variant } from "../../core/rules/types.ts";

export interface Source {
  authors: string;
  year: number;
  title: string;
  publication: string;
}

const ALLIS: Source = {
  authors: "Allis et al.",
  year: 1993,
  title: "Go-Moku Solved by New Search Techniques",
  publication: "AAAI Fall Symposium",
};
const WAGNER: Source = {
  authors: "Wágner & Virág",
  year: 2001,
  title: "Solving Renju",
  publication: "ICGA Journal 24",
};
const HSU: Source = {
  authors: "Hsu et al.",
  year: 2020,
  title: "On solving the 7,7,5-game and the 8,8,5-game",
  publication: "Theoretical Computer Science 815",
};

export const SOURCES = [ALLIS, WAGNER, HSU];

/** A result with no source is common knowledge, and we could not trace who showed it first. */
export interface KnownResult {
  verdict: "black" | "draw";
  source?: Source | "narabe";
}

/** By `variantKey`. */
const RESULTS: Partial<Record<string, KnownResult>> = {
  "freestyle 5x5 free": { verdict: "draw" },
  "freestyle 6x6 free": { verdict: "draw" },
  "freestyle 7x7 free": { verdict: "draw", source: HSU },
  "freestyle 8x8 free": { verdict: "draw", source: HSU },
  "freestyle 15x15 free": { verdict: "black", source: ALLIS },
  "standard 15x15 free": { verdict: "black", source: ALLIS },
  "renju 15x15 free": { verdict: "black", source: WAGNER },
  // Too large to ship. `docs/engine-authors/proof.md` has the commands that make them.
  "freestyle 20x20 free": { verdict: "black", source: "narabe" },
  "freestyle 15x15 pro": { verdict: "black", source: "narabe" },
  "standard 15x15 pro": { verdict: "black", source: "narabe" },
};

/** Black is said to win these, and we found no proof of it. */
const BELIEVED = ["freestyle 11x11 free", "freestyle 19x19 free"];

export const knownResult = (variant: Variant) => RESULTS[variantKey(variant)];

export const isBelievedWon = (variant: Variant) => BELIEVED.includes(variantKey(variant));

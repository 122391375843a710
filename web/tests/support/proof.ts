// The shipped proof, and its index as it would be if the proof were complete or partial.
import { partFile, shippedReport } from "../../build/proof-index.ts";
import type { ProofReport } from "../../build/proof-index.ts";

export const SHIPPED = shippedReport();

const bySize = SHIPPED.proved.toSorted(
  (a, b) => partFile(a.reply).length - partFile(b.reply).length,
);
const [smallest, nextSmallest] = bySize;
if (!smallest || !nextSmallest) throw new Error("the tests need two parts of the proof");

/** A reply that each of the indexes proves, with its answer. */
export const PROVED = smallest;

export const PARTIAL: ProofReport = SHIPPED.complete
  ? {
      ...SHIPPED,
      complete: false,
      wins_within: null,
      replies_proved: SHIPPED.replies_proved - 1,
      proved: SHIPPED.proved.filter((part) => part !== nextSmallest),
      unproved: [nextSmallest.reply],
    }
  : SHIPPED;

export const UNPROVED_REPLY = PARTIAL.unproved[0] ?? "";

/** While the shipped proof is partial, this one only says that it is not. */
export const COMPLETE: ProofReport = SHIPPED.complete
  ? SHIPPED
  : {
      ...SHIPPED,
      complete: true,
      wins_within: Math.max(...SHIPPED.proved.map((part) => part.wins_within)),
      replies_proved: SHIPPED.replies_total,
      unproved: [],
    };

/** A point's name after half a turn of the board. */
export function opposite(name: string): string {
  return `${"ONMLKJIHGFEDCBA"[name.toUpperCase().charCodeAt(0) - 65]}${16 - Number(name.slice(1))}`;
}

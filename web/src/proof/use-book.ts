import { useEffect, useMemo } from "preact/hooks";
import { JobWorker } from "../jobs/job-worker.ts";
import { ProofBook } from "./book.ts";
import type { Jobs } from "./jobs.ts";
import { PartStore } from "./part-store.ts";
import { PROOF_SUMMARY } from "./summary.ts";
import type { ProofContents } from "./terms.ts";

const CONTENTS = import.meta.env.NARABE_PROOF_CONTENTS as ProofContents;

const newWorker = () =>
  new Worker(new URL("./proof-worker.ts", import.meta.url), { type: "module" });

/** The shipped proof. Its Worker and its downloads end when the component goes. */
export function useProofBook(): ProofBook {
  const book = useMemo(() => {
    const [worker, store] = [new JobWorker<Jobs>(newWorker), new PartStore(CONTENTS.parts)];
    return new ProofBook(PROOF_SUMMARY, CONTENTS, worker, store);
  }, []);
  useEffect(() => () => book.close(), [book]);
  return book;
}

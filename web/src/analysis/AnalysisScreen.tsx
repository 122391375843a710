import "./analysis.css";
import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Opened, ScreenProps } from "../app/router.ts";
import { useApp } from "../app/state.ts";
import { useProofBook } from "../proof/use-book.ts";
import { StudyLayout } from "../study/StudyLayout.tsx";
import { useShortcuts, useStudyEngine } from "../study/hooks.ts";
import { AnalysisBoard } from "./AnalysisBoard.tsx";
import { AnalysisPanel } from "./AnalysisPanel.tsx";
import { DeskContext } from "./context.ts";
import { Desk } from "./desk.ts";
import { restore } from "./keeping.ts";
import type { Kept } from "./keeping.ts";
import { keysOf } from "./keys.ts";
import { statusOf } from "./status.ts";

/** The board outlives the screen, with all that can be undone on it. */
let restored: Promise<Kept> | undefined;
/** Coming back to the screen must not open its last game again. */
let taken: Opened | undefined;

const visible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => (visible.value = !document.hidden));

export function AnalysisScreen({ opened }: ScreenProps) {
  const app = useApp();
  const [kept, setKept] = useState<Kept>();
  useEffect(() => {
    restored ??= restore(app);
    void restored.then((kept) => {
      if (opened && opened !== taken) kept.bench.open(opened.record, opened.node);
      taken = opened;
      setKept(kept);
    });
  }, [opened]);
  return kept ? <OpenDesk {...kept} /> : null;
}

function OpenDesk({ bench, shelf, options }: Kept) {
  const app = useApp();
  const engine = useStudyEngine();
  const desk = useMemo(() => new Desk(bench, options, engine), [bench, options, engine]);
  useEffect(() => desk.run(visible), [desk]);
  const book = useProofBook();
  useEffect(() => desk.proof.run(book), [desk, book]);
  useShortcuts(keysOf(desk, app));
  return (
    <DeskContext.Provider value={desk}>
      <StudyLayout {...statusOf(app.t, desk)} board={<AnalysisBoard />}>
        <AnalysisPanel shelf={shelf} />
      </StudyLayout>
    </DeskContext.Provider>
  );
}

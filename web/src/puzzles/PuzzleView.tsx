import { useEffect, useMemo, useState } from "preact/hooks";
import { useApp } from "../app/state.ts";
import { focusBoard } from "../board/Cells.tsx";
import type { InputError } from "../errors.ts";
import { ErrandFailure } from "../study/ErrandFailure.tsx";
import { PlaybackSteps } from "../study/PlaybackSteps.tsx";
import { StudyBoard } from "../study/StudyBoard.tsx";
import { StudyLayout } from "../study/StudyLayout.tsx";
import { useShortcuts, useTexts } from "../study/hooks.ts";
import { usePlayback } from "../study/playback.ts";
import type { StudyEngine } from "../study/study-engine.ts";
import { PuzzleCard } from "./PuzzleCard.tsx";
import { PuzzleControls } from "./PuzzleControls.tsx";
import { Attempt } from "./attempt.ts";
import { displayOf } from "./display.ts";
import type { Puzzle } from "./puzzle.ts";
import { useProgress } from "./use-progress.ts";
import { PUZZLE_TEXTS } from "./wording.ts";

export function PuzzleView({ puzzle, engine }: { puzzle: Puzzle; engine: StudyEngine }) {
  const { t } = useApp();
  const p = useTexts(PUZZLE_TEXTS);
  const store = useProgress();
  const attempt = useMemo(
    () =>
      new Attempt(puzzle, engine, (outcome) => store.add({ outcomes: { [puzzle.id]: outcome } })),
    [puzzle, engine, store],
  );
  const [phase, setup] = [attempt.phase.value, attempt.position.value];
  const { headline, detail, tone, line = [], marks } = displayOf(t, p, attempt);
  const playback = usePlayback(setup, line);
  const step = (plies: number) => () => playback.show(playback.shown + plies);
  useShortcuts({ arrowleft: step(-1), arrowright: step(1), j: step(-1), k: step(1) });
  const [refusal, setRefusal] = useState<InputError>();
  useEffect(() => setRefusal(undefined), [phase]);
  useEffect(() => {
    if (document.documentElement.dataset.steering === "keyboard") focusBoard();
    return () => attempt.errand.cancel();
  }, [attempt]);

  return (
    <StudyLayout
      headline={headline}
      detail={refusal ? t.refusal(refusal) : detail}
      color={attempt.start.toMove}
      tone={refusal ? "refused" : tone}
      board={
        <StudyBoard
          setup={setup}
          played={attempt.played.value}
          ghosts={playback.ghosts}
          rows={playback.rows}
          marks={marks}
          onPlay={phase.is === "open" ? (point) => attempt.play(point) : undefined}
          onRefuse={setRefusal}
        />
      }
    >
      <ErrandFailure errand={attempt.errand} />
      <PuzzleControls attempt={attempt} />
      <PlaybackSteps playback={playback} label={p.line} />
      <PuzzleCard puzzle={puzzle} />
    </StudyLayout>
  );
}

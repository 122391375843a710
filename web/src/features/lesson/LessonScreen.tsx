import "./lesson.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { lineStones } from "../../core/rules/move-names.ts";
import { setupAfter } from "../../core/rules/setup.ts";
import { useApp } from "../../ui/app/context.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { useShortcuts } from "../../ui/input/use-shortcuts.ts";
import { StudyBoard } from "../../ui/study/StudyBoard.tsx";
import { StudyLayout } from "../../ui/study/StudyLayout.tsx";
import { REPLY_PAUSE_MS, usePlayback } from "../../ui/study/playback.ts";
import { useProgress } from "../../ui/study/use-progress.ts";
import { useLazyTexts } from "../../ui/text/use-lazy-texts.ts";
import { displayOf } from "./display.ts";
import { afterMove, afterReply, exerciseOf, positionOf } from "./exercise.ts";
import type { Exercise } from "./exercise.ts";
import { STEPS, TOPICS } from "./steps.ts";

/** `#lesson/3` is the third step, and `#lesson` the one that the learner had come to. */
export function LessonScreen() {
  const { router, t } = useApp();
  const l = useLazyTexts().lesson;
  const store = useProgress();
  const asked = router.subpath.value;
  const topic = TOPICS[Number(asked || store.progress.peek().lessonStep) - 1] ?? TOPICS[0];
  const number = TOPICS.indexOf(topic) + 1;
  const isLast = number === TOPICS.length;

  const fresh = () => ({ topic, exercise: exerciseOf(STEPS[topic]), hinted: false });
  const [state, setState] = useState(fresh);
  const { exercise, hinted } = state.topic === topic ? state : fresh();
  const { start, moves, due, done, miss } = exercise;
  const change = (next: Exercise, hinted = false) => setState({ topic, exercise: next, hinted });
  const retry = (hint = hinted) => change({ ...exercise, miss: undefined }, hint);

  useEffect(() => setState(fresh), [topic]);
  // With the step in the address, a change to the stored step does not switch to another.
  useLayoutEffect(() => {
    if (!asked) router.setSubpath(String(number));
  }, [asked]);
  // Stored before the paint: a plain effect would not run if the learner left at once.
  useLayoutEffect(() => {
    store.add({ lessonStep: done ? (number % TOPICS.length) + 1 : number });
    if (done && isLast) store.add({ lesson: "done" });
  }, [topic, done]);
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => change(afterReply(exercise)), REPLY_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [topic, due, done]);

  // A move that loses stays on the board, under white's win, until it is taken back.
  const lost = miss?.punishment.length ? [miss.move] : [];
  const setup = setupAfter(positionOf(exercise), ...lost);
  const playback = usePlayback(setup, miss?.punishment ?? []);
  const { headline, detail, tone, marks, rows } = displayOf(t, l, exercise, hinted);
  const waiting = due !== undefined || done === true;

  const goTo = (to: number) => router.setSubpath(String(to));
  const next = () => (isLast ? router.openScreen("puzzles") : goTo(number + 1));
  const hint = () => !waiting && retry(true);
  const again = () => (lost.length > 0 ? retry() : setState(fresh));
  useShortcuts({ h: hint, u: again, n: next });

  return (
    <StudyLayout
      {...{ headline, detail, tone }}
      color="black"
      board={
        <StudyBoard
          setup={setup}
          played={lineStones(start, [...moves, ...lost])}
          numbered={false}
          ghosts={playback.ghosts}
          rows={[...rows, ...playback.rows]}
          marks={marks}
          onPlay={
            waiting || lost.length > 0 ? undefined : (point) => change(afterMove(exercise, point))
          }
        />
      }
    >
      <section class="card lesson-text" aria-live="polite">
        <div>
          <h2>{l.topic[topic].title}</h2>
          <p class="muted">{l.step({ number, total: TOPICS.length })}</p>
        </div>
        <p>{done ? l.topic[topic].after : l.topic[topic].before}</p>
      </section>
      <div class="controls lesson-controls" role="group" aria-label={l.controls.label}>
        <Button
          look="tool"
          icon="previous"
          label={l.controls.previous}
          enabled={number > 1}
          onPress={() => goTo(number - 1)}
        />
        <Button
          look={lost.length > 0 ? "tool primary" : "tool"}
          icon="undo"
          label={t.retry}
          enabled={moves.length + lost.length > 0}
          onPress={again}
        />
        <Button look="tool" icon="hint" label={t.action.hint} enabled={!waiting} onPress={hint} />
        <Button
          look={done ? "tool primary" : "tool"}
          icon={isLast ? "puzzles" : "next"}
          label={isLast ? t.study.screen.puzzles : l.controls.next}
          onPress={next}
        />
      </div>
    </StudyLayout>
  );
}

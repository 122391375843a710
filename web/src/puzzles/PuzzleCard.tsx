import { copyAddress } from "../app/links.ts";
import { useApp } from "../app/state.ts";
import { useTexts } from "../study/hooks.ts";
import { Button } from "../ui/Button.tsx";
import { Tally } from "./Tally.tsx";
import { PUZZLES } from "./collection.ts";
import { fits, isSolved } from "./progress.ts";
import type { Puzzle } from "./puzzle.ts";
import { useProgress } from "./use-progress.ts";
import { PUZZLE_TEXTS } from "./wording.ts";

/** Which puzzle this is, under which rule, and how many like it are solved. */
export function PuzzleCard({ puzzle }: { puzzle: Puzzle }) {
  const app = useApp();
  const { router, t } = app;
  const p = useTexts(PUZZLE_TEXTS);
  const progress = useProgress().progress.value;
  const { rule, difficulty, goal, id } = puzzle;
  const alike = PUZZLES.filter((other) => fits({ goal: "all", difficulty }, other));
  const outcome = progress.outcomes[id];
  const facts = [p.goal[goal], t.rule[rule].name, outcome && p.outcome[outcome]];
  return (
    <section class="card puzzle-card">
      <div class="puzzle-head">
        <div>
          <h2>{p.number(PUZZLES.indexOf(puzzle) + 1)}</h2>
          <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <Button
          look="icon"
          icon="link"
          label={t.action.share}
          onPress={() => void copyAddress(app, location.href, () => p.linkCopied)}
        />
        <Button label={p.controls.list} onPress={() => router.setDetail("", true)} />
      </div>
      {rule !== "freestyle" && <p class="muted">{t.rule[rule].about.join(" ")}</p>}
      <Tally
        name={p.level(difficulty)}
        solved={alike.filter((other) => isSolved(progress, other)).length}
        total={alike.length}
      />
    </section>
  );
}

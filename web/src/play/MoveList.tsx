import { useApp } from "../app/state.ts";
import { pointName } from "../rules/rules.ts";
import { StoneDot } from "../ui/StoneDot.tsx";
import { useScrollToCurrent } from "../ui/scroll.ts";

export function MoveList() {
  const { session, t } = useApp();
  const { size } = session.game.value;
  const { stones } = session.position.value;
  const shownPly = session.shownPly.value;
  const list = useScrollToCurrent<HTMLOListElement>(String(shownPly));
  return (
    <section class="moves card" aria-label={t.replay.moves}>
      <h2>{t.replay.moves}</h2>
      {stones.length === 0 && <p class="muted">{t.replay.noMoves}</p>}
      <ol ref={list}>
        {stones.map(({ point, color }, n) => (
          <li key={point}>
            <button
              aria-current={n + 1 === shownPly}
              // One tab stop for the whole list; J, K and the arrows step through it.
              tabIndex={n + 1 === Math.max(shownPly, 1) ? 0 : -1}
              onClick={() => session.replayTo(n + 1)}
            >
              <span class="muted">{n + 1}</span> <StoneDot color={color} /> {pointName(point, size)}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

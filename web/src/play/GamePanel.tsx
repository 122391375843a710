import "./panel.css";
import { useEffect } from "preact/hooks";
import { useApp } from "../app/state.ts";
import { focusBoard } from "../board/Cells.tsx";
import { Button } from "../ui/Button.tsx";
import { Candidates } from "./Candidates.tsx";
import { Controls } from "./Controls.tsx";
import { MoveList } from "./MoveList.tsx";
import { Players } from "./Players.tsx";
import { ReplayControls } from "./ReplayControls.tsx";
import { SearchTable } from "./SearchTable.tsx";

export function GamePanel() {
  const { session, t } = useApp();
  const replaying = session.replaying.value;
  const failure = session.failure.value;
  const hasEngine = session.mode.value !== "friend";

  // The control that had the focus may have just gone with the menu or the replay.
  useEffect(() => {
    if (document.activeElement === document.body) focusBoard();
  }, [replaying, failure]);

  return (
    <>
      {failure && (
        <div class="notice problem">
          <p role="alert">
            {t.engine[failure.stage]} <small>{failure.message}</small>
          </p>
          <Button look="primary" label={t.retry} onPress={() => session.retry()} />
        </div>
      )}
      {replaying ? <ReplayControls /> : <Controls />}
      {!replaying && <Players />}
      {(replaying || !hasEngine) && <MoveList />}
      {(hasEngine || session.hint.value) && <Candidates />}
      {hasEngine && <SearchTable />}
    </>
  );
}

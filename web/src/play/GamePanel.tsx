import "./panel.css";
import { useEffect } from "preact/hooks";
import { useApp } from "../app/state.ts";
import { focusBoard } from "../board/Cells.tsx";
import { Button } from "../ui/Button.tsx";
import { AimPad } from "./AimPad.tsx";
import { Candidates } from "./Candidates.tsx";
import { Controls } from "./Controls.tsx";
import { MoveList } from "./MoveList.tsx";
import { OpeningGuide } from "./OpeningGuide.tsx";
import { Players } from "./Players.tsx";
import { ReplayControls } from "./ReplayControls.tsx";
import { RuleBar } from "./RuleBar.tsx";
import { SearchTable } from "./SearchTable.tsx";
import { StudyButtons } from "./StudyButtons.tsx";

export function GamePanel() {
  const { session, t } = useApp();
  const replaying = session.replaying.value;
  const failure = session.failure.value;
  const task = session.position.value.step?.task;
  // The steps of an opening have no search to show.
  const inOpening = task !== undefined && task !== "play";
  const showsSearches = session.mode.value !== "friend" && !inOpening;

  // The control that had the focus may have just gone with the menu, the replay or a choice.
  useEffect(() => {
    if (document.activeElement === document.body) focusBoard();
  }, [replaying, failure, task]);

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
      <AimPad
        size={session.game.value}
        aim={session.aim.value}
        onNudge={(right, down) => session.nudgeAim(right, down)}
        onCancel={() => (session.aim.value = undefined)}
        onPlay={(point) => session.act(point)}
      />
      <OpeningGuide />
      {replaying ? <ReplayControls /> : <Controls />}
      {session.result.value && <StudyButtons />}
      {!replaying && <Players />}
      <RuleBar />
      {(replaying || !showsSearches) && <MoveList />}
      {(showsSearches || (session.hint.value && !inOpening)) && <Candidates />}
      {showsSearches && <SearchTable />}
    </>
  );
}

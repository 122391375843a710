import "./panel.css";
import { useEffect } from "preact/hooks";
import { useApp } from "../app/state.ts";
import { focusBoard } from "../board/Cells.tsx";
import { hasPerfectPlayer } from "../game/game.ts";
import { isOffProof } from "../proof/terms.ts";
import { Candidates } from "./Candidates.tsx";
import { Controls } from "./Controls.tsx";
import { EngineFailure } from "./EngineFailure.tsx";
import { GameAimPad } from "./GameAimPad.tsx";
import { LazyProofCard } from "./LazyProofCard.tsx";
import { MoveList } from "./MoveList.tsx";
import { OpeningGuide } from "./OpeningGuide.tsx";
import { Players } from "./Players.tsx";
import { ReplayControls } from "./ReplayControls.tsx";
import { RuleBar } from "./RuleBar.tsx";
import { SearchTable } from "./SearchTable.tsx";
import { StudyButtons } from "./StudyButtons.tsx";

export function GamePanel() {
  const { session } = useApp();
  const replaying = session.replaying.value;
  const failure = session.failure.value;
  const task = session.position.value.step?.task;
  // The steps of an opening have no search to show.
  const inOpening = task !== undefined && task !== "play";
  const perfect = hasPerfectPlayer(session.game.value);
  const playsProof = perfect && !isOffProof(session.proofSays.value?.verdict);
  const showsSearches = session.mode.value !== "friend" && !inOpening && !playsProof;

  // The control that had the focus may have just gone with the menu, the replay or a choice.
  useEffect(() => {
    if (document.activeElement === document.body) focusBoard();
  }, [replaying, failure, task]);

  return (
    <>
      <EngineFailure />
      <GameAimPad />
      <OpeningGuide />
      {replaying ? <ReplayControls /> : <Controls />}
      {session.result.value && <StudyButtons />}
      {!replaying && <Players />}
      <RuleBar />
      {perfect && <LazyProofCard />}
      {(replaying || !showsSearches) && <MoveList />}
      {(showsSearches || (session.hint.value && !inOpening)) && <Candidates />}
      {showsSearches && <SearchTable />}
    </>
  );
}

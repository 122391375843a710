import { useEffect, useState } from "preact/hooks";
import { useApp } from "../app/state.ts";
import { refusalText, tableTexts } from "../i18n/table.ts";
import { MoveList } from "../play/MoveList.tsx";
import { OpeningGuide } from "../play/OpeningGuide.tsx";
import { ReplayControls } from "../play/ReplayControls.tsx";
import { RuleBar } from "../play/RuleBar.tsx";
import { StudyButtons } from "../play/StudyButtons.tsx";
import { Button } from "../ui/Button.tsx";
import { Chat } from "./Chat.tsx";
import { Doorway } from "./Doorway.tsx";
import { OfferCard } from "./OfferCard.tsx";
import { Seats } from "./Seats.tsx";
import { SideGame } from "./SideGame.tsx";
import { TableControls } from "./TableControls.tsx";
import { Terms } from "./Terms.tsx";
import { WaitingRoom } from "./WaitingRoom.tsx";
import type { TableState } from "./protocol.ts";
import { SERVER_ELSEWHERE } from "./server.ts";
import { sitDown } from "./sitting.ts";
import type { Sitting } from "./sitting.ts";
import { tableStatus } from "./status-text.ts";

/** A click that was meant for the game against the engine must not land on the real one. */
const SETTLING_MS = 700;

/** With no id, opens a table. */
export function TableView({ id }: { id: string | undefined }) {
  const app = useApp();
  const words = tableTexts(app.t);
  const [sitting, setSitting] = useState<Sitting>();
  useEffect(() => setSitting(sitDown(app, id)), [id]);

  const rejection = sitting?.table.rejection.value;
  const state = sitting?.table.state.value;
  if (sitting && rejection) {
    const isGone = rejection.code === "noTable";
    function goOn() {
      sitting?.leave();
      if (isGone) app.router.setDetail("");
      else setSitting(sitDown(app, id));
    }
    return (
      <Doorway headline={words.noPlace} text={refusalText(app.t, rejection)}>
        <Button look="primary" label={isGone ? words.newTable : app.t.retry} onPress={goOn} />
      </Doorway>
    );
  }
  if (sitting && state) return <AtTable sitting={sitting} state={state} />;
  // A failed attempt closes twice, and the first may be bad luck.
  if ((sitting?.table.drops.value ?? 0) > 2) {
    const hint = SERVER_ELSEWHERE && words.server.allowOrigin(location.origin);
    return <Doorway headline={words.server.unreachable} text={words.server.trying + hint} />;
  }
  return <Doorway headline={id ? words.joining : words.opening} />;
}

function AtTable({ sitting: { table, session }, state }: { sitting: Sitting; state: TableState }) {
  const { t } = useApp();
  const isWaiting = table.you.value !== null && !state.guest.seated;
  const [hasWaited, setHasWaited] = useState(isWaiting);
  useEffect(() => {
    if (isWaiting) return;
    const timer = setTimeout(() => setHasWaited(false), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [isWaiting]);

  if (isWaiting) return <WaitingRoom {...{ table, session, state }} />;
  const isUnconfirmed = table.unconfirmed.value.length > 0;
  return (
    <SideGame
      session={session}
      instead={tableStatus(table, session, t)}
      phase={hasWaited ? "settling" : isUnconfirmed ? "unconfirmed" : undefined}
    >
      <Seats {...{ table, state }} />
      <OfferCard {...{ table, state }} />
      <OpeningGuide />
      {session.replaying.value ? <ReplayControls /> : <TableControls {...{ table, state }} />}
      {state.result && <StudyButtons />}
      <Chat {...{ table, state }} />
      <RuleBar />
      <Terms {...{ table, state }} />
      <MoveList />
    </SideGame>
  );
}

import { useEffect, useState } from "preact/hooks";
import { useApp } from "../app/state.ts";
import type { Session } from "../game/session.ts";
import { tableTexts } from "../i18n/table.ts";
import { MoveList } from "../play/MoveList.tsx";
import { OpeningGuide } from "../play/OpeningGuide.tsx";
import { ReplayControls } from "../play/ReplayControls.tsx";
import { RuleBar } from "../play/RuleBar.tsx";
import { StudyButtons } from "../play/StudyButtons.tsx";
import { Chat } from "./Chat.tsx";
import { HostOptions } from "./HostOptions.tsx";
import { OfferCard } from "./OfferCard.tsx";
import { Seats } from "./Seats.tsx";
import { SideGame } from "./SideGame.tsx";
import { TableControls } from "./TableControls.tsx";
import { Terms } from "./Terms.tsx";
import { WaitingRoom } from "./WaitingRoom.tsx";
import { tableStatus } from "./status-text.ts";
import type { TableProps } from "./table.ts";

/** A click that was meant for the game against the engine must not land on the real one. */
const SETTLING_MS = 700;

export function AtTable({ table, session, state }: TableProps & { session: Session }) {
  const { notices, t } = useApp();
  const isWaiting = table.you.value !== null && !state.guest.seated;
  const [hasWaited, setHasWaited] = useState(isWaiting);
  // Kept here, so that the friend's arrival does not close the dialog.
  const [isChanging, setChanging] = useState(false);
  const onChange = () => setChanging(true);

  useEffect(() => {
    if (isWaiting || !hasWaited) return;
    scrollTo(0, 0);
    notices.show({ topic: "table", kind: "confirmation", text: (t) => tableTexts(t).news.arrived });
    const timer = setTimeout(() => setHasWaited(false), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [isWaiting]);

  const isUnconfirmed = table.unconfirmed.value.length > 0;
  const both = { table, state };
  return (
    <>
      {isWaiting ? (
        <WaitingRoom {...both} session={session} onChange={onChange} />
      ) : (
        <SideGame
          session={session}
          instead={tableStatus(table, session, t)}
          phase={hasWaited ? "settling" : isUnconfirmed ? "unconfirmed" : undefined}
        >
          <Seats {...both} />
          <OfferCard {...both} />
          <OpeningGuide />
          {session.replaying.value ? <ReplayControls /> : <TableControls {...both} />}
          {state.result && <StudyButtons />}
          <Chat {...both} />
          <RuleBar />
          <Terms {...both} onChange={onChange} />
          <MoveList />
        </SideGame>
      )}
      {isChanging && <HostOptions {...both} onClose={() => setChanging(false)} />}
    </>
  );
}

import { useApp } from "../app/state.ts";
import { newGame } from "../game/game.ts";
import type { Session } from "../game/session.ts";
import { tableTexts } from "../i18n/table.ts";
import { OpeningGuide } from "../play/OpeningGuide.tsx";
import { writeLink } from "../storage/link.ts";
import { Button } from "../ui/Button.tsx";
import { NameField } from "./NameField.tsx";
import { ShareLink } from "./ShareLink.tsx";
import { SideGame } from "./SideGame.tsx";
import { Terms } from "./Terms.tsx";
import { WarmUp } from "./WarmUp.tsx";
import { memoryOf } from "./memory.ts";
import { seatOfPlayer } from "./seating.ts";
import { tableStatus } from "./status-text.ts";
import type { TableProps } from "./table.ts";

interface Props extends TableProps {
  session: Session;
  onChange: () => void;
}

/** The table while its other seat is empty. */
export function WaitingRoom({ table, session, state, onChange }: Props) {
  const app = useApp();
  const words = tableTexts(app.t);
  const memory = memoryOf(app);
  const id = table.id.value ?? "";
  const visit = memory.visit("table", id);

  function keepWarmUp(warmUp?: string) {
    const visit = memory.visit("table", id);
    if (visit) memory.keep({ ...visit, warmUp });
  }

  function startWarmUp() {
    const engine = app.settings.value.opponent;
    const players = { first: engine, second: engine, [seatOfPlayer(state, "host")]: "human" };
    keepWarmUp(writeLink(newGame(players, session.game.value)));
    scrollTo(0, 0);
  }

  const invitation = <ShareLink detail={id} title={words.invite.title} text={words.invite.about} />;
  if (visit?.warmUp) {
    return (
      <WarmUp link={visit.warmUp} onChange={keepWarmUp} connected={table.connected.value}>
        {invitation}
      </WarmUp>
    );
  }
  return (
    <SideGame session={session} instead={tableStatus(table, session, app.t)} phase="inviting">
      {invitation}
      <Terms {...{ table, state, onChange }} />
      <div class="meanwhile">
        <NameField />
        <Button icon="play" label={words.warmUp.start} onPress={startWarmUp} />
      </div>
      <OpeningGuide />
    </SideGame>
  );
}

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../app/state.ts";
import { faultOf } from "../errors.ts";
import type { InputError } from "../errors.ts";
import { play } from "../game/game.ts";
import type { Game } from "../game/game.ts";
import { tableTexts } from "../i18n/table.ts";
import { keepFinishedGames } from "../library/finished-games.ts";
import { MoveList } from "../play/MoveList.tsx";
import { OpeningGuide } from "../play/OpeningGuide.tsx";
import { ReplayControls } from "../play/ReplayControls.tsx";
import { RuleBar } from "../play/RuleBar.tsx";
import { StudyButtons } from "../play/StudyButtons.tsx";
import { otherSeat } from "../rules/terms.ts";
import { Button } from "../ui/Button.tsx";
import type { IconName } from "../ui/Icon.tsx";
import { Doorway } from "./Doorway.tsx";
import { ShareLink } from "./ShareLink.tsx";
import { SideGame } from "./SideGame.tsx";
import { NEW_RELAY } from "./address.ts";
import { DistantSession } from "./distant-session.ts";
import { memoryOf } from "./memory.ts";
import { isToBeSent, newRelay, readRelay, visitOf, withdrawn, writeRelay } from "./relay.ts";
import type { Relay } from "./relay.ts";

/** A game by exchanged links. The address always holds the link to send. */
export function RelayView({ detail }: { detail: string }) {
  const app = useApp();
  const { router, settings, t } = app;
  const { relay: words, seats } = tableTexts(t);
  const [relay, setRelay] = useState<Relay>();
  const [fault, setFault] = useState<InputError>();
  const latest = useRef(relay);

  function adopt(next: Relay) {
    memoryOf(app).keep(visitOf(next));
    setRelay((latest.current = next));
    router.setDetail(writeRelay(next));
  }

  const [session] = useState(() => {
    const session = new DistantSession((action) => {
      const relay = latest.current;
      if (relay) adopt({ ...relay, game: play(relay.game, { action }), surprise: undefined });
    });
    keepFinishedGames({ ...app, session });
    return session;
  });

  useLayoutEffect(() => {
    if (relay && writeRelay(relay) === detail) {
      setFault(undefined);
      return;
    }
    const read = () =>
      detail === NEW_RELAY
        ? newRelay(settings.value.variant, "first")
        : readRelay(detail, memoryOf(app));
    setFault(faultOf(() => adopt(read())));
  }, [detail]);

  useLayoutEffect(() => {
    const friend = relay && otherSeat(relay.seat);
    if (friend) session.show({ ...relay.game, guests: { [friend]: seats[friend] } });
  }, [relay, seats]);

  if (fault) return <Doorway headline={t.link.damaged(t.fault(fault))} text={words.askAgain} />;
  if (!relay || !session.hasGame.value) return null;
  const { seat, game, surprise } = relay;
  const isOver = session.result.value !== undefined;
  const earlier = withdrawn(relay);
  const change = (game?: Game) => game && adopt({ ...relay, game, surprise: undefined });
  const swap = () => {
    if (!isOver) memoryOf(app).forget(relay.id);
    adopt(newRelay(game, otherSeat(seat)));
  };
  const tool = (icon: IconName, label: string, onPress: () => void, enabled = true) => (
    <Button look="tool" {...{ icon, label, onPress, enabled }} />
  );

  return (
    <SideGame session={session}>
      {surprise && (
        <p class="caution" role="alert">
          {words[surprise]}
        </p>
      )}
      {isToBeSent(relay) ? (
        <ShareLink detail={detail} title={words.send} text={isOver ? words.tell : words.wait} />
      ) : (
        !isOver && <p class="muted relay-about">{words.about}</p>
      )}
      <OpeningGuide />
      {session.replaying.value ? (
        <ReplayControls />
      ) : (
        <div class="controls" role="group" aria-label={t.action.label}>
          {tool("undo", t.action.undo, () => change(earlier), !!earlier)}
          {tool("rematch", isOver ? t.action.rematch : words.swap, swap, isOver || !game.played)}
          {tool("resign", t.action.resign, () => change({ ...game, resigned: seat }), !isOver)}
          {tool("replay", t.action.replay, () => session.toggleReplay(), game.played > 0)}
        </div>
      )}
      {isOver && <StudyButtons />}
      <RuleBar />
      <MoveList />
    </SideGame>
  );
}

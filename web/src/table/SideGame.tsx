import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { listenForShortcuts } from "../app/shortcuts.ts";
import { AppContext, useApp } from "../app/state.ts";
import { focusBoard } from "../board/Cells.tsx";
import type { Session } from "../game/session.ts";
import { GameBoard } from "../play/GameBoard.tsx";
import { GameAimPad } from "../play/GameAimPad.tsx";
import { Status } from "../play/Status.tsx";

interface Props {
  session: Session;
  instead?: Parameters<typeof Status>[0]["instead"];
  /** For the styles. */
  phase?: "inviting" | "unconfirmed" | "settling";
  /** The panel. */
  children: ComponentChildren;
}

/** The game's own status line, board and keys, for another session than the page's. */
export function SideGame({ session, instead, phase, children }: Props) {
  const page = useApp();
  const app = useMemo(() => ({ ...page, session }), [session]);
  useEffect(() => listenForShortcuts(app), [app]);

  // The control that had the focus may have just gone with a choice, an offer or the replay.
  useEffect(() => {
    if (document.activeElement === document.body) focusBoard();
  });

  return (
    <AppContext.Provider value={app}>
      <div class="side-game" data-phase={phase}>
        <Status instead={instead} />
        <GameBoard />
        <div class="panel">
          <GameAimPad />
          {children}
        </div>
      </div>
    </AppContext.Provider>
  );
}

import { useState } from "preact/hooks";
import { useApp } from "../app/state.ts";
import { variantName } from "../i18n/format.ts";
import { tableTexts } from "../i18n/table.ts";
import { Button } from "../ui/Button.tsx";
import { HostOptions } from "./HostOptions.tsx";
import { seatOfPlayer } from "./seating.ts";
import type { TableProps } from "./table.ts";

/** What the host has picked, and the way to change it while that is allowed. */
export function Terms({ table, state }: TableProps) {
  const { session, t } = useApp();
  const { terms, seats } = tableTexts(t);
  const [editing, setEditing] = useState(false);
  const { settings, guest, result, watchers } = state;
  const guestHasActed = session.position.value.history.some(
    ({ seat }) => seat === seatOfPlayer(state, "guest"),
  );
  const canChange = table.you.value === "host" && (result !== null || !guestHasActed);
  const clock = terms.clockName(settings.clock);

  return (
    <>
      {canChange && !guest.seated ? (
        <button class="variant-choice card" aria-haspopup="dialog" onClick={() => setEditing(true)}>
          <span>
            <b>{variantName(t, session.game.value)}</b>{" "}
            <span class="muted">
              {clock} ·{" "}
              {terms.youAre(seats[seatOfPlayer(state, "host")], settings.first === "host")}
            </span>
          </span>{" "}
          <span class="change">{t.variant.change}</span>
        </button>
      ) : (
        <div class="terms">
          <p class="muted">{watchers > 0 ? `${clock} · ${terms.watchers(watchers)}` : clock}</p>
          {canChange && <Button label={terms.change} onPress={() => setEditing(true)} />}
        </div>
      )}
      {editing && <HostOptions {...{ table, state }} onClose={() => setEditing(false)} />}
    </>
  );
}

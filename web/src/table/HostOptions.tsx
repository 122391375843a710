import { useRef, useState } from "preact/hooks";
import { useApp } from "../app/state.ts";
import { tableTexts } from "../i18n/table.ts";
import { readVariant } from "../rules/rules.ts";
import { SEATS } from "../rules/terms.ts";
import { Choice } from "../ui/Choice.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { StoneDot } from "../ui/StoneDot.tsx";
import { VariantForm } from "../variant/VariantForm.tsx";
import { ClockPicker } from "./ClockPicker.tsx";
import type { Settings } from "./protocol.ts";
import type { TableProps } from "./table.ts";

/** As in the menu, the choices hold however the dialog is closed. */
export function HostOptions({ table, state, onClose }: TableProps & { onClose: () => void }) {
  const { t } = useApp();
  const { terms, seats } = tableTexts(t);
  const [draft, setDraft] = useState(state.settings);
  const applied = useRef(draft);
  const change = (change: Partial<Settings>) => setDraft({ ...draft, ...change });

  function close() {
    if (JSON.stringify(draft) !== JSON.stringify(applied.current)) table.configure(draft);
    applied.current = draft;
    onClose();
  }

  return (
    <Dialog title={terms.title} closeLabel={t.close} onClose={close} wide>
      <div class="variant-form host-options">
        {state.moves && <p class="caution">{terms.restarts}</p>}
        <Choice
          label={terms.seat}
          options={SEATS}
          value={draft.first === "host" ? "first" : "second"}
          nameOf={(seat) => (
            <>
              <StoneDot color={seat === "first" ? "black" : "white"} /> {seats[seat]}
              {terms.order[seat]}
            </>
          )}
          onChange={(seat) => change({ first: seat === "first" ? "host" : "guest" })}
        />
        <ClockPicker clock={draft.clock} onChange={(clock) => change({ clock })} />
      </div>
      <VariantForm variant={readVariant(draft)} onChange={change} onDone={close} />
    </Dialog>
  );
}

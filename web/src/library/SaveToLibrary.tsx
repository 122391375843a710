import { useState } from "preact/hooks";
import { useApp } from "../app/state.ts";
import type { GameRecord } from "../files/record.ts";
import { FILE_TEXTS } from "../i18n/files.ts";
import { useTexts } from "../study/hooks.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { saveRecord } from "./actions.ts";

interface Props {
  record: GameRecord;
  look?: "plain" | "icon" | "tool";
}

export function SaveToLibrary({ record, look }: Props) {
  const app = useApp();
  const { library } = useTexts(FILE_TEXTS);
  // Undefined while the dialog is closed.
  const [name, setName] = useState<string>();

  function save() {
    const info = { ...record.info, name: name?.trim() || undefined };
    void saveRecord(app, { ...record, info });
  }

  return (
    <>
      <Button
        icon="library"
        look={look}
        label={library.save}
        title={library.saveTitle}
        onPress={() => setName(record.info.name ?? "")}
      />
      {name !== undefined && (
        <Dialog
          title={library.saveTitle}
          closeLabel={app.t.close}
          onClose={() => setName(undefined)}
        >
          <form method="dialog" class="stack" onSubmit={save}>
            <label class="field">
              {library.name}
              <input
                autofocus
                value={name}
                onInput={(event) => setName(event.currentTarget.value)}
              />
            </label>
            <button class="button primary">{library.save}</button>
          </form>
        </Dialog>
      )}
    </>
  );
}

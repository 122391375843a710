import { useState } from "preact/hooks";
import { FILE_TEXTS } from "../i18n/files.ts";
import { useTexts } from "../study/hooks.ts";
import { Button } from "../ui/Button.tsx";
import { ExportDialog } from "./ExportDialog.tsx";
import { mainLine } from "./record.ts";
import type { GameRecord } from "./record.ts";

interface Props {
  record: GameRecord;
  /** The position to draw, and the line to follow. Without it, the end of the main line. */
  node?: number;
  look?: "plain" | "icon" | "tool";
}

export function ExportMenu({ record, node, look }: Props) {
  const tf = useTexts(FILE_TEXTS);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="export" look={look} label={tf.export.title} onPress={() => setOpen(true)} />
      {isOpen && (
        <ExportDialog
          record={record}
          node={node ?? mainLine(record).at(-1) ?? 0}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

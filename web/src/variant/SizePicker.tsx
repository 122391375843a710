import { useState } from "preact/hooks";
import { useApp } from "../app/state.ts";
import { boardSides } from "../rules/rules.ts";
import type { Size } from "../rules/terms.ts";
import { Choice } from "../ui/Choice.tsx";
import { NumberList } from "../ui/NumberList.tsx";

const COMMON_SIDES = [15, 19, 20];

export function SizePicker({ size, onChange }: { size: Size; onChange: (size: Size) => void }) {
  const { t } = useApp();
  const { width, height } = size;
  const isCommon = width === height && COMMON_SIDES.includes(width);
  // Kept apart from the size, so that the two lists stay while they pass through a common one.
  const [wantsOther, setWantsOther] = useState(!isCommon);
  const other = wantsOther || !isCommon;

  const list = (side: keyof Size) => (
    <NumberList
      label={t.variant[side]}
      options={boardSides()}
      value={size[side]}
      onChange={(lines) => onChange({ width, height, [side]: lines })}
    />
  );

  return (
    <div class="size-picker">
      <Choice
        label={t.variant.board}
        options={[...COMMON_SIDES, "other" as const]}
        value={other ? "other" : width}
        nameOf={(side) => (side === "other" ? t.variant.otherSize : `${side}×${side}`)}
        onChange={(side) => {
          setWantsOther(side === "other");
          if (side !== "other") onChange({ width: side, height: side });
        }}
      />
      {other && list("width")}
      {other && list("height")}
    </div>
  );
}

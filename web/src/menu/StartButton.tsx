import { useApp } from "../app/state.ts";
import type { Mode } from "../game/game.ts";
import { Icon } from "../ui/Icon.tsx";

/** With no `onPress`, it sends its form. */
export function StartButton({ mode, onPress }: { mode: Mode | "table"; onPress?: () => void }) {
  const { t } = useApp();
  return (
    <button class="start" onClick={onPress}>
      <span>
        <b>{t.menu[mode]}</b> <span class="muted">{t.menu[`${mode}About`]}</span>
      </span>
      <span class="go">
        <Icon name="next" />
      </span>
    </button>
  );
}

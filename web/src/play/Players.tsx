import { useApp } from "../app/state.ts";
import { COLORS } from "../rules/rules.ts";
import type { Color } from "../rules/rules.ts";
import { strengthName } from "../settings/StrengthPicker.tsx";
import { Icon } from "../ui/Icon.tsx";
import { StoneDot } from "../ui/StoneDot.tsx";

export function Players() {
  return (
    <div class="players">
      {COLORS.map((color) => (
        <Seat key={color} color={color} />
      ))}
    </div>
  );
}

function Seat({ color }: { color: Color }) {
  const { session, dialog, t } = useApp();
  const player = session.game.value.players[color];
  const toMove = session.mover.value && session.position.value.toMove === color;
  const look = toMove ? "seat to-move" : "seat";
  const named = (name: string) => (
    <>
      <StoneDot color={color} />
      <span class="visually-hidden">{t.color[color]}</span> <span class="name">{name}</span>
    </>
  );
  if (player === "human") {
    return <p class={look}>{named(session.mode.value === "ai" ? t.player.you : t.player.human)}</p>;
  }
  return (
    <button
      class={look}
      title={t.player.change}
      aria-haspopup="dialog"
      onClick={() => (dialog.value = { kind: "strength", color })}
    >
      {named(`${t.player.ai} · ${strengthName(t, player)}`)}
      <Icon name="next" />
    </button>
  );
}

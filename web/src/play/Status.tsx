import "./status.css";
import { useApp } from "../app/state.ts";
import { StoneDot } from "../ui/StoneDot.tsx";
import { detailText, headline, lastMoveText, promptText } from "./status-text.ts";

export function Status() {
  const { session, t } = useApp();
  const playing = !session.menuOpen.value;
  const result = playing && !session.replaying.value ? session.result.value : undefined;
  const winner = result && result.by !== "draw" ? result.winner : undefined;
  const color = session.mover.value ? session.position.value.toMove : winner;
  const thinking = session.engineWork.value !== undefined;
  return (
    <div class={`status${result ? " ended" : ""}${thinking ? " thinking" : ""}`}>
      {/* Before the status, so that a move is read out before what follows from it. */}
      <p class="visually-hidden" role="log">
        {playing && (promptText(session, t) ?? lastMoveText(session, t))}
      </p>
      {color && <StoneDot color={color} />}
      <div>
        <p class="headline" role="status">
          {headline(session, t)}
        </p>
        <p class="detail">{detailText(session, t)}</p>
      </div>
    </div>
  );
}

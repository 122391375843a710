import { Button } from "../ui/Button.tsx";
import { useApp } from "./state.ts";

export function NoticeList() {
  const { notices, t } = useApp();
  return (
    <div class="notices" aria-live="polite">
      {notices.shown.value.map((notice) => (
        <div key={notice.topic} class={`notice ${notice.kind}`}>
          <p role={notice.kind === "problem" ? "alert" : undefined}>{notice.text(t)}</p>
          {notice.action && (
            <Button look="primary" label={notice.action.label(t)} onPress={notice.action.run} />
          )}
          <Button
            look="icon"
            icon="close"
            label={t.close}
            onPress={() => notices.dismiss(notice)}
          />
        </div>
      ))}
    </div>
  );
}

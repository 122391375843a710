import { Button } from "../ui/Button.tsx";
import { copyLink } from "./links.ts";
import { useApp } from "./state.ts";

export function Header() {
  const app = useApp();
  const { session, dialog, t } = app;
  return (
    <header class="header">
      <img src="./icon.svg" alt="" width="30" height="30" />
      <h1>
        Narabe <small>{t.tagline}</small>
      </h1>
      {!session.menuOpen.value && (
        <Button look="icon" icon="link" label={t.action.share} onPress={() => void copyLink(app)} />
      )}
      <Button
        look="icon"
        icon="settings"
        label={t.settings.title}
        onPress={() => (dialog.value = { kind: "settings" })}
      />
    </header>
  );
}

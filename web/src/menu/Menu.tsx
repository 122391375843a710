import "./menu.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useApp } from "../app/state.ts";
import { newGame } from "../game/game.ts";
import type { Mode, Players } from "../game/game.ts";
import { COLORS, DEFAULT_VARIANT } from "../rules/rules.ts";
import { StrengthPicker } from "../settings/StrengthPicker.tsx";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Icon } from "../ui/Icon.tsx";
import { StoneDot } from "../ui/StoneDot.tsx";

export function Menu() {
  const { session, settings, changeSettings, t } = useApp();
  const { humanColor, opponent, watchBlack, watchWhite } = settings.value;

  // The button that opened the menu is gone, and the keyboard needs a place to be.
  const menu = useRef<HTMLElement>(null);
  useEffect(() => {
    if (session.hasGame.value) menu.current?.querySelector("button")?.focus();
  }, []);

  const picker = (label: string, setting: "opponent" | "watchBlack" | "watchWhite") => (
    <StrengthPicker
      label={label}
      value={settings.value[setting]}
      onChange={(strength) => changeSettings({ [setting]: strength })}
    />
  );

  return (
    <section ref={menu} class="menu" aria-label={t.menu.title}>
      {session.hasGame.value && (
        <div class="resume">
          <Button icon="previous" label={t.menu.resume} onPress={() => session.closeMenu()} />
          {session.inProgress.value && <p class="muted">{t.menu.replaces}</p>}
        </div>
      )}
      <ModeCard mode="ai" players={{ black: opponent, white: opponent, [humanColor]: "human" }}>
        <Choice
          label={t.menu.yourColor}
          options={COLORS}
          value={humanColor}
          nameOf={(color) => (
            <>
              <StoneDot color={color} /> {t.color[color]}
            </>
          )}
          onChange={(humanColor) => changeSettings({ humanColor })}
        />
        {picker(t.menu.level, "opponent")}
      </ModeCard>
      <ModeCard mode="friend" players={{ black: "human", white: "human" }} />
      <ModeCard mode="watch" players={{ black: watchBlack, white: watchWhite }}>
        {picker(t.menu.levelOf("black"), "watchBlack")}
        {picker(t.menu.levelOf("white"), "watchWhite")}
      </ModeCard>
    </section>
  );
}

function ModeCard(props: { mode: Mode; players: Players; children?: ComponentChildren }) {
  const { session, t } = useApp();
  const { mode, players, children } = props;
  function start(event: Event) {
    event.preventDefault();
    session.start(newGame(players, DEFAULT_VARIANT));
    scrollTo(0, 0);
  }
  return (
    <form class={`mode card ${mode}`} onSubmit={start}>
      <button class="start">
        <span>
          <b>{t.menu[mode]}</b> <span class="muted">{t.menu[`${mode}About`]}</span>
        </span>
        <span class="go">
          <Icon name="next" />
        </span>
      </button>
      {children && <div class="options">{children}</div>}
    </form>
  );
}

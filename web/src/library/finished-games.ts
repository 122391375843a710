import type { AppState } from "../app/state.ts";
import { resultOf } from "../game/game.ts";
import type { Game } from "../game/game.ts";

/** Keeps each game that ends. The library's code loads when the first one does. */
export function keepFinishedGames(app: AppState) {
  let before: Game | undefined;
  app.session.game.subscribe((game) => {
    // A resignation that is taken back did not end the game.
    const resumed = before?.resigned && !game.resigned && game.line === before.line && before;
    const finished = game.played > 0 && resultOf(game);
    before = game;
    if (!resumed && !finished) return;
    import("./actions.ts").then(
      (actions) => (resumed ? actions.withdrawPlayed(resumed) : actions.keepPlayed(app, game)),
      // The game is still on the board, and is kept after the next load that succeeds.
      () => app.notices.show({ topic: "library", kind: "problem", text: (t) => t.study.notKept }),
    );
  });
}

import "./app.css";
import { IncomingGames } from "../files/IncomingGames.tsx";
import { Menu } from "../menu/Menu.tsx";
import { GameBoard } from "../play/GameBoard.tsx";
import { GamePanel } from "../play/GamePanel.tsx";
import { Status } from "../play/Status.tsx";
import { Dialogs } from "./Dialogs.tsx";
import { Header } from "./Header.tsx";
import { LazyScreen } from "./LazyScreen.tsx";
import { NoticeList } from "./NoticeList.tsx";
import { useApp } from "./state.ts";

export function App() {
  const { session, router } = useApp();
  const screen = router.screen.value;
  const menuOpen = session.menuOpen.value;
  return (
    <div class="app" data-screen={screen ?? (menuOpen ? "menu" : "game")}>
      <Header />
      <main>
        {screen ? (
          <LazyScreen key={screen} screen={screen} />
        ) : (
          <>
            <Status />
            <GameBoard />
            <div class="panel">{menuOpen ? <Menu /> : <GamePanel />}</div>
          </>
        )}
        <NoticeList />
      </main>
      <Dialogs />
      <IncomingGames />
    </div>
  );
}

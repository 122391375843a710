import "./app.css";
import { Menu } from "../menu/Menu.tsx";
import { GameBoard } from "../play/GameBoard.tsx";
import { GamePanel } from "../play/GamePanel.tsx";
import { Status } from "../play/Status.tsx";
import { Dialogs } from "./Dialogs.tsx";
import { Header } from "./Header.tsx";
import { NoticeList } from "./NoticeList.tsx";
import { useApp } from "./state.ts";

export function App() {
  const { session } = useApp();
  const menuOpen = session.menuOpen.value;
  return (
    <div class="app" data-screen={menuOpen ? "menu" : "game"}>
      <Header />
      <main>
        <Status />
        <GameBoard />
        <div class="panel">{menuOpen ? <Menu /> : <GamePanel />}</div>
        <NoticeList />
      </main>
      <Dialogs />
    </div>
  );
}

import "./incoming.css";
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../app/state.ts";
import type * as DialogModule from "./OpenDialog.tsx";
import { isDraggedOver, openRequest } from "./incoming.ts";

/** The hint over a dragged file, and the dialog that opens games, which loads when it is needed. */
export function IncomingGames() {
  const { notices, t } = useApp();
  const [loaded, setLoaded] = useState<typeof DialogModule>();
  const request = openRequest.value;

  useEffect(() => {
    if (!request) return;
    import("./OpenDialog.tsx").then(setLoaded, () => {
      notices.show({ topic: "files", kind: "problem", text: (t) => t.study.loadFailed });
    });
  }, [request, notices]);

  return (
    <>
      {isDraggedOver.value && <p class="drop-hint">{t.study.dropHere}</p>}
      {request && loaded && <loaded.OpenDialog request={request} />}
    </>
  );
}

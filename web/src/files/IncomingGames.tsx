import "./incoming.css";
import { useApp } from "../app/state.ts";
import { isDraggedOver, openRequest } from "./incoming.ts";
import { useOnDemand } from "./on-demand.ts";

/** The hint over a dragged file, and the dialog that opens games. */
export function IncomingGames() {
  const { t } = useApp();
  const request = openRequest.value;
  const loaded = useOnDemand(() => import("./OpenDialog.tsx"), request);
  return (
    <>
      {isDraggedOver.value && <p class="drop-hint">{t.study.dropHere}</p>}
      {request && loaded && <loaded.OpenDialog request={request} />}
    </>
  );
}

import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../app/state.ts";
import { hasBeenAtTable } from "../table/key.ts";
import { StartButton } from "./StartButton.tsx";

export function TableCard() {
  const { router } = useApp();
  const [loaded, setLoaded] = useState<{ OpenTables: FunctionComponent }>();
  useEffect(() => {
    // Without the list, the tables' own links still lead back.
    if (hasBeenAtTable()) import("../table/OpenTables.tsx").then(setLoaded, () => undefined);
  }, []);
  return (
    <div class="mode card">
      <StartButton mode="table" onPress={() => router.openTable()} />
      {loaded && <loaded.OpenTables />}
    </div>
  );
}

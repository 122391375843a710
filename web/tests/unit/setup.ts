import { loadRulesFromDisk } from "../support/wasm.ts";

await loadRulesFromDisk();

// The two Wasm modules, for Node.
import { readFileSync } from "node:fs";
import type * as EngineModule from "../../generated/gomoku_ai.js";
import { loadRules } from "../../src/rules/rules.ts";

const generated = (name: string) => new URL(`../../generated/${name}`, import.meta.url);

export function loadRulesFromDisk() {
  return loadRules(readFileSync(generated("narabe_rules_wasm_bg.wasm")));
}

let instances = 0;

/** A new instance of the engine, with its own table, as each Worker has. */
export async function newEngine() {
  const script = `${generated("gomoku_ai.js").href}?instance=${instances++}`;
  const engine = (await import(/* @vite-ignore */ script)) as typeof EngineModule;
  engine.initSync({ module: readFileSync(generated("gomoku_ai_bg.wasm")) });
  return engine;
}

import type { Color } from "../rules/rules.ts";

/** A small stone beside a text that already names the colour. */
export function StoneDot({ color }: { color: Color }) {
  return <span class={`stone-dot ${color}`} aria-hidden="true" />;
}

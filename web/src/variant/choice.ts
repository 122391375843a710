import { usualSize } from "../rules/rules.ts";
import type { Rule, Variant } from "../rules/terms.ts";

/** The board follows the rule, unless another than the usual one was chosen. */
export function withRule(variant: Variant, rule: Rule): Variant {
  const { width, height } = usualSize(variant.rule);
  const follows = variant.width === width && variant.height === height;
  return { ...variant, rule, ...(follows && usualSize(rule)) };
}

// The parts that the stored formats share, and the way they are all checked.
import * as v from "valibot";
import { CUSTOM_LIMITS, LEVELS } from "../engine/strength.ts";
import { InputError } from "../errors.ts";
import { COLORS } from "../rules/rules.ts";

export const integerIn = ([least, most]: readonly [number, number]) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const ColorSchema = v.picklist(COLORS);

export const StrengthSchema = v.union([
  v.picklist(LEVELS),
  v.object({
    thinkTimeMs: integerIn(CUSTOM_LIMITS.thinkTimeMs),
    maxDepth: integerIn(CUSTOM_LIMITS.maxDepth),
    sight: integerIn(CUSTOM_LIMITS.sight),
  }),
]);

/** Checks the version first, since a newer format would otherwise look like a damaged one. */
export function readVersioned<S extends v.GenericSchema>(
  version: number,
  schema: S,
  data: unknown,
): v.InferOutput<S> {
  const found = check(v.object({ version: v.number() }), data).version;
  if (found !== version) throw new InputError("unknownVersion", String(found));
  return check(schema, data);
}

function check<S extends v.GenericSchema>(schema: S, data: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new InputError("badField", v.getDotPath(result.issues[0]) ?? "version");
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError("notJson");
  }
}

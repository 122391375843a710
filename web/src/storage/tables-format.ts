// What a browser keeps of its tables, and of its games by exchanged links.
import * as v from "valibot";
import { OPENINGS, RULES, SEATS } from "../rules/terms.ts";
import { check, count, parseJson, versionOf } from "./schema.ts";

const VERSION = 1;

const entry = {
  id: v.string(),
  variant: v.object({
    rule: v.picklist(RULES),
    opening: v.picklist(OPENINGS),
    width: count,
    height: count,
  }),
  over: v.boolean(),
};

const VisitSchema = v.variant("kind", [
  v.object({
    kind: v.literal("table"),
    ...entry,
    /** Missing while the other seat is empty, and empty for a player with no name. */
    opponent: v.optional(v.string()),
    /** The game against the engine meanwhile, as a link's fragment. */
    warmUp: v.optional(v.string()),
  }),
  v.object({ kind: v.literal("relay"), ...entry, seat: v.picklist(SEATS), link: v.string() }),
]);

// Damage to anything else must not cost the token, and with it the seats.
const TablesSchema = v.object({
  token: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-f]{32,64}$/))),
  name: v.fallback(v.string(), ""),
  sound: v.fallback(v.boolean(), true),
  /** The latest first. */
  visits: v.fallback(v.array(VisitSchema), []),
});

export type Visit = v.InferOutput<typeof VisitSchema>;
export type Tables = v.InferOutput<typeof TablesSchema>;

export const NO_TABLES: Tables = v.parse(TablesSchema, {});

export function readTables(text: string): Tables {
  const data = parseJson(text);
  versionOf(data, [VERSION]);
  return check(TablesSchema, data);
}

export function writeTables(tables: Tables): string {
  return JSON.stringify({ version: VERSION, ...tables });
}

import * as v from "valibot";
import { DEFAULT_WORKERS, WORKER_CHOICES } from "../engine/cores.ts";
import { FULL_STRENGTH } from "../engine/strength.ts";
import { LANGUAGES } from "../i18n/languages.ts";
import { ColorSchema, StrengthSchema, parseJson, readVersioned } from "./schema.ts";

const VERSION = 1;

export const THEMES = ["auto", "light", "dark"] as const;
export const CONFIRM_CHOICES = ["touch", "always", "never"] as const;

// Every field has a default, so a new setting needs no new version.
const SettingsSchema = v.object({
  language: v.optional(v.picklist(["auto", ...LANGUAGES]), "auto"),
  theme: v.optional(v.picklist(THEMES), "auto"),
  confirmMoves: v.optional(v.picklist(CONFIRM_CHOICES), "touch"),
  numbers: v.optional(v.boolean(), false),
  heatmap: v.optional(v.boolean(), true),
  workers: v.optional(v.picklist(WORKER_CHOICES), DEFAULT_WORKERS),
  humanColor: v.optional(ColorSchema, "black"),
  opponent: v.optional(StrengthSchema, FULL_STRENGTH),
  watchBlack: v.optional(StrengthSchema, 6),
  watchWhite: v.optional(StrengthSchema, FULL_STRENGTH),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});

export function readSettings(text: string): Settings {
  return readVersioned(VERSION, SettingsSchema, parseJson(text));
}

export function writeSettings(settings: Settings): string {
  return JSON.stringify({ version: VERSION, ...settings });
}

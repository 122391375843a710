import type { Catalogue } from "../i18n/catalogue.ts";
import { enAnalysis } from "../i18n/en-analysis.ts";
import type { Language } from "../i18n/languages.ts";
import { zhHansAnalysis } from "../i18n/zh-hans-analysis.ts";

export type Texts = typeof enAnalysis;

const TEXTS: Record<Language, Texts> = { en: enAnalysis, "zh-Hans": zhHansAnalysis };

/** The analysis board's texts in a catalogue's language. */
export function textsIn({ locale }: Catalogue): Texts {
  return TEXTS[locale as Language];
}

import type { Catalogue } from "../i18n/catalogue.ts";
import { enProof } from "../i18n/en-proof.ts";
import type { Language } from "../i18n/languages.ts";
import { zhHansProof } from "../i18n/zh-hans-proof.ts";

const TEXTS: Record<Language, typeof enProof> = { en: enProof, "zh-Hans": zhHansProof };

/** The proof's longer texts, which load with its code, in a catalogue's language. */
export function proofTexts({ locale }: Catalogue) {
  return TEXTS[locale as Language];
}

export function loadingText(t: Catalogue, bytes: number): string {
  return proofTexts(t).loading(Math.max(bytes / 1e6, 0.1).toFixed(1));
}

import { detailsOf } from "../files/describe.ts";
import type { Catalogue } from "../i18n/catalogue.ts";
import { fileTexts } from "../i18n/files.ts";
import { dayOf } from "./entry.ts";
import type { Entry } from "./entry.ts";

/** Without case and accents. */
function plain(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Returns the function that finds the entries which have all of some words. */
export function searchIn(t: Catalogue, entries: Entry[]) {
  const textOf = (entry: Entry) => {
    const { info, rule, text, width, height, savedAt } = entry;
    const shown = detailsOf(t, fileTexts(t), entry);
    const parts = [info.name, info.black, info.white, shown, rule, `${width}x${height}`];
    return plain([...parts, dayOf(savedAt), text].join("\n"));
  };
  let texts: string[] | undefined;
  return (query: string): Entry[] => {
    const words = plain(query).split(/\s+/).filter(Boolean);
    if (words.length === 0) return entries;
    const searched = (texts ??= entries.map(textOf));
    return entries.filter((_, n) => words.every((word) => searched[n]?.includes(word)));
  };
}

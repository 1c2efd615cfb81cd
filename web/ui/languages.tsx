import type { VNode } from "preact";
import { type Option, Select } from "./fields";

const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language" });

export function languageName(tag: string): string {
  try {
    return LANGUAGE_NAMES.of(tag) ?? tag;
  } catch {
    // The API takes tags that `Intl` has no name for, such as "de-u-co-phonebk".
    return tag;
  }
}

const TAGS = `af ar az be bg bs ca cs cy da de el en eo es et eu fa fi fr ga gl he hi hr hu hy id is
  it ja ka kk ko la lt lv mi mk mn ms mt nb nl pl pt ro ru sk sl sq sr sv sw th tr uk ur vi zh`;

const LANGUAGES = TAGS.split(/\s+/)
  .map((tag): Option<string> => [tag, languageName(tag)])
  .sort(([, a], [, b]) => a.localeCompare(b, "en"));

export function LanguageSelect(props: { value: string; onChange(tag: string): void }): VNode {
  return <Select label="Language" options={LANGUAGES} {...props} />;
}

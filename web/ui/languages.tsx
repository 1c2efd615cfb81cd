import type { VNode } from "preact";
import { capitalised } from "../../lib/words/letters";
import { locale, t } from "../text";
import { type Option, Select } from "./fields";

/** As it stands within a sentence: "Spanish", but "espagnol". */
export function languageName(tag: string): string {
  try {
    return new Intl.DisplayNames(locale(), { type: "language" }).of(tag) ?? tag;
  } catch {
    // The API takes tags that `Intl` has no name for, such as "de-u-co-phonebk".
    return tag;
  }
}

const TAGS = `af ar az be bg bs ca cs cy da de el en eo es et eu fa fi fr ga gl he hi hr hu hy id is
  it ja ka kk ko la lt lv mi mk mn ms mt nb nl pl pt ro ru sk sl sq sr sv sw th tr uk ur vi zh`;

export function languageOptions(tags: string[]): Option<string>[] {
  return tags
    .map((tag): Option<string> => [tag, capitalised(languageName(tag))])
    .sort(([, a], [, b]) => a.localeCompare(b, locale()));
}

export function LanguageSelect(props: { value: string; onChange(tag: string): void }): VNode {
  return (
    <Select
      label={t("ui.language")}
      options={languageOptions([...new Set([...TAGS.split(/\s+/), props.value])])}
      {...props}
    />
  );
}

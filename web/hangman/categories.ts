import { DEFAULT_LANGUAGE } from "../../lib/words/language-tags";
import { allOf, api } from "../api";
import { known, pageLanguage } from "../text";
import type { Option } from "../ui/fields";

/** The server names them in the language of their words, which the reader may be yet to learn. */
export async function categoriesIn(language = DEFAULT_LANGUAGE): Promise<Option<string>[]> {
  const categories = await allOf(api().listCategories({ language }));
  const isForeign = language !== pageLanguage();
  return categories.map(({ id, name }) => [
    id,
    (isForeign && known(`hangman.category.${id}`)) || name,
  ]);
}

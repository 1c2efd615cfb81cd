import type { VNode } from "preact";
import { useChanges } from "../state/store";
import { t } from "../text";
import { chooseLanguage, language } from "../text/catalogue";
import { LANGUAGES } from "../text/choice";

export function Footer({ licences }: { licences: string }): VNode {
  const { wanted } = useChanges(language);
  return (
    <>
      <div class="page-language">
        <label for="page-language">{t("site.pageLanguage")}</label>
        <select
          id="page-language"
          value={wanted}
          onChange={(event) => chooseLanguage(event.currentTarget.value)}
        >
          {Object.entries(LANGUAGES).map(([tag, { ownName }]) => (
            <option key={tag} value={tag} lang={tag}>
              {ownName}
            </option>
          ))}
        </select>
      </div>
      <a href="docs">{t("site.reference")}</a>
      <a href={licences}>{t("site.licences")}</a>
      <p>{t("site.modelMade")}</p>
    </>
  );
}

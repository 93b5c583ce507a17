import { useState } from "preact/hooks";
import { language, m } from "../messages";
import { chooseLanguage, OFFERED_LANGUAGES } from "../messages/language";
import { Icon } from "./Icon";

/**
 * A globe, for someone who cannot read the page. It opens the browser's own list, where each language
 * is named in itself. In a corner there is room only for the language's code.
 */
export function LanguageSwitch({ corner }: { readonly corner?: boolean }) {
  const [wanted, setWanted] = useState<string>();
  const [failed, setFailed] = useState(false);

  async function choose(chosen: string) {
    setWanted(chosen);
    setFailed(false);
    await chooseLanguage(chosen).catch(() => setFailed(true));
    setWanted((latest) => (latest === chosen ? undefined : latest));
  }

  const shown = wanted ?? language.value;
  return (
    <div class={corner ? "language button bare corner" : "language button"}>
      <Icon name="globe" />
      <span aria-hidden="true" translate={false}>
        {corner ? shown.toUpperCase() : OFFERED_LANGUAGES[shown]?.name}
      </span>
      <select
        aria-label={m.common.language()}
        value={shown}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
        onBlur={() => setFailed(false)}
      >
        {Object.entries(OFFERED_LANGUAGES).map(([code, { name }]) => (
          <option key={code} value={code} lang={code} translate={false}>
            {name}
          </option>
        ))}
      </select>
      {failed && (
        <p class="note error-message" role="alert">
          {m.common.languageNotLoaded()}
        </p>
      )}
    </div>
  );
}

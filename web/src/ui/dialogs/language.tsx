/** The languages on offer, each in its own name. */
import type { JSX } from "preact";
import { changeLanguage } from "../../i18n/choice";
import { language } from "../../i18n/language";
import { messages } from "../../i18n/messages";
import type { Player } from "../../player/player";
import { Field } from "../widgets";

export const sayLanguage = messages("language", {
  label: "Language",
  notLoaded: "The language could not be loaded. Check the connection, and try again.",
});

export function LanguageField({
  catalogue,
  notices,
  studio,
}: Pick<Player, "catalogue" | "notices" | "studio">): JSX.Element | null {
  const offered = Object.entries(catalogue.languages ?? {});
  if (catalogue.lang || offered.length < 2) return null;

  function choose(list: HTMLSelectElement): void {
    // A notice is finished text, so one that stayed would be in the old language.
    changeLanguage(catalogue, list.value).then(
      () => notices.clear(),
      () => {
        list.value = language.value.tag;
        notices.warn(sayLanguage("notLoaded"));
      },
    );
  }

  // A clip that is being made would change its language half-way.
  const isFixed = studio.job.value !== null;
  return (
    <Field label={sayLanguage("label")}>
      <select
        name="lang"
        disabled={isFixed}
        value={language.value.tag}
        onChange={({ currentTarget }) => choose(currentTarget)}
      >
        {offered.map(([tag, { name }]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}

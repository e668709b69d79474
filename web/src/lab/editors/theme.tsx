/** The game's name and its looks. Each symbol's own are with the symbol. */
import type { JSX } from "preact";
import { useForm } from "../forms/form";
import { TextInput } from "../forms/inputs";
import { Captioned, Card } from "../forms/layout";
import { Settings } from "../forms/settings";
import { type GameFile, setAt, valueAt } from "../game-file";
import { partAt } from "../schema/parts";

export const THEME_KEYS = ["name", "theme"];
const TITLE = ["theme", "title"];

export function Theme(): JSX.Element {
  const theme = partAt(useForm().file, ["theme"]);
  return (
    <Card title="Theme" note={theme.hints.help}>
      <Settings part={theme} except={["symbols"]}>
        <Captioned isWide help="It heads the reports.">
          <TextInput label="Name" path={["name"]} write={rename} />
        </Captioned>
      </Settings>
    </Card>
  );
}

/** Players see the theme's title if there is one, so it follows. */
function rename(file: GameFile, name: string): void {
  setAt(file, ["name"], name);
  if (valueAt(file, TITLE) !== undefined) setAt(file, TITLE, name);
}

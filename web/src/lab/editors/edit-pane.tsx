/** The pane in which the game is edited: three tabs of forms, the JSON, and what is wrong with the draft. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useCallback, useLayoutEffect } from "preact/hooks";
import { Icon } from "../../shared/icon";
import { Form } from "../forms/form";
import { WithPictures } from "../forms/pictures";
import { Button } from "../view/buttons";
import { useLab } from "../view/lab-context";
import { Pane } from "../view/pane";
import { Bonuses } from "./bonuses";
import { JsonEditor } from "./json";
import { Paytable } from "./paytable";
import { Reels, type ReelsPlace } from "./reels";

export function EditPane(): JSX.Element {
  const { draft, pricing } = useLab();
  const tab = useSignal("Paytable");
  const faultVisits = useSignal(0);
  const reelsPlace = useSignal<ReelsPlace>({ bonus: null, page: 0 });
  const showInJson = useCallback((): void => {
    tab.value = "JSON";
    faultVisits.value++;
  }, [tab, faultVisits]);

  // Only the JSON editor can mend text that the forms cannot show.
  useLayoutEffect(
    () =>
      pricing.fault.subscribe((fault) => {
        if (fault && !draft.version.value.fitsForms.value && tab.value !== "JSON") showInJson();
      }),
    [draft, pricing, tab, showInJson],
  );

  // A form has hundreds of fields, which are kept only while they are on show.
  const form = (name: string, cards: JSX.Element): ComponentChildren =>
    tab.value === name && <Form>{cards}</Form>;
  const panels = {
    Paytable: form("Paytable", <Paytable />),
    Reels: form("Reels", <Reels place={reelsPlace} />),
    Bonuses: form("Bonuses", <Bonuses />),
    JSON: <JsonEditor isShown={tab.value === "JSON"} faultVisits={faultVisits.value} />,
  };
  return (
    <WithPictures>
      <Pane label="Edit" panels={panels} shown={tab} footer={<FaultBar onShowInJson={showInJson} />} />
    </WithPictures>
  );
}

function FaultBar({ onShowInJson }: { onShowInJson: () => void }): JSX.Element {
  const { draft, pricing } = useLab();
  const [fault, good] = [pricing.fault.value, pricing.good.value];
  return (
    <div class="fault" hidden={!fault}>
      <Icon name="warning" />
      <p role="alert">{fault?.message}</p>
      <div class="controls">
        <Button onClick={onShowInJson}>Show in JSON</Button>
        {good && <Button onClick={() => draft.revise(good.text)}>Back to the last good game</Button>}
      </div>
    </div>
  );
}

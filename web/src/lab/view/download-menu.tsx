import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../shared/icon";
import { downloadGame, downloadGameSheet, downloadSheet } from "../downloads";
import { actOnGame } from "../lab";
import { Tool } from "./buttons";
import { useLab } from "./lab-context";
import { Menu, MenuItem } from "./menu";

export function DownloadMenu(): JSX.Element {
  const lab = useLab();
  const [isBusy, setBusy] = useState(false);
  const skin = lab.live.skins.worn.value;
  const inSkin = skin === undefined ? "" : `, in the skin “${skin}”`;
  const item = (label: string, detail: string, task: () => Promise<void>): JSX.Element => {
    const start = async (): Promise<void> => {
      setBusy(true);
      await actOnGame(lab, task);
      setBusy(false);
    };
    return <MenuItem label={label} detail={detail} onChoose={start} />;
  };
  return (
    <Menu
      opener={(props) => (
        <Tool label="Download" icon={<Icon name="download" />} aria-busy={isBusy || undefined} {...props} />
      )}
    >
      {item("Demo", `One HTML file that plays offline${inSkin}`, () => lab.live.downloadDemo())}
      {item("Game file", "JSON, for the command line and the server", () => downloadGame(lab))}
      {item("PAR sheet (HTML)", "One page with charts", () => downloadSheet(lab, ".html"))}
      {item("PAR sheet (XLSX)", "A workbook with every table", () => downloadSheet(lab, ".xlsx"))}
      {item("Game sheet", "One printable page, for sales", () => downloadGameSheet(lab))}
    </Menu>
  );
}

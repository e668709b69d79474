/** The bar along the top: where a game comes from, and where it goes. */
import type { JSX, TargetedEvent } from "preact";
import { useRef } from "preact/hooks";
import { catalogue } from "../../protocol/catalogue";
import { Icon } from "../../shared/icon";
import { titleOf } from "../../skins";
import { actOnGame } from "../lab";
import { FILE_TYPES, openFile, startDraft } from "../opening";
import { copyLink, PAGES, play } from "../sharing";
import { Button, type ButtonProps, Glyph, IconButton, Tool } from "./buttons";
import { Compare } from "./compare";
import { DownloadMenu } from "./download-menu";
import { DraftList } from "./draft-list";
import { useLab } from "./lab-context";
import { Menu, MenuItem } from "./menu";
import { NewGame } from "./new-game";

export function Toolbar(): JSX.Element {
  return (
    <header class="toolbar">
      <h1>
        <Icon name="flask" />
        Maths lab
      </h1>
      <div class="group start">
        <NewGame />
      </div>
      <div class="group">
        <ShippedGames />
        <DraftList />
        <Compare />
        <FilePicker />
        <UndoAndRedo />
      </div>
      <div class="group onward">
        <DownloadMenu />
        <Links />
      </div>
      <Play />
    </header>
  );
}

function ShippedGames(): JSX.Element {
  const lab = useLab();
  return (
    <Menu opener={(props) => <Tool label="Games" icon={<Icon name="games" />} {...props} />}>
      {catalogue.games.map(({ id, text, view }) => (
        <MenuItem
          key={id}
          label={titleOf(view)}
          detail={view.features.join(" · ")}
          onChoose={() => startDraft(lab, text, titleOf(view))}
        />
      ))}
    </Menu>
  );
}

function FilePicker(): JSX.Element {
  const lab = useLab();
  const input = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    const file = currentTarget.files?.[0];
    // Cleared, so that the same file can be chosen again after it is mended.
    currentTarget.value = "";
    if (file) lab.notices.attempt(() => openFile(lab, file));
  };
  return (
    <>
      <Tool
        label="Open file"
        class="minor"
        icon={<Glyph name="open" />}
        onClick={() => input.current?.click()}
      />
      <input ref={input} type="file" accept={FILE_TYPES} hidden onChange={open} />
    </>
  );
}

function UndoAndRedo(): JSX.Element {
  const { history } = useLab().draft;
  return (
    <>
      <IconButton label="Undo" disabled={!history.canUndo.value} onClick={() => history.undo()}>
        <Glyph name="undo" />
      </IconButton>
      <IconButton label="Redo" disabled={!history.canRedo.value} onClick={() => history.redo()}>
        <Glyph name="redo" />
      </IconButton>
    </>
  );
}

function Links(): JSX.Element {
  const lab = useLab();
  const copy = (page: string): Promise<void> => actOnGame(lab, () => copyLink(lab, page));
  return (
    <div class="split">
      <Tool label="Copy link" icon={<Icon name="link" />} onClick={() => copy(PAGES.lab)} />
      <Menu opener={(props) => <Arrow label="Other links" {...props} />}>
        <MenuItem
          label="Link to the lab"
          detail="To go on editing this game"
          onChoose={() => copy(PAGES.lab)}
        />
        <MenuItem
          label="Link to the player"
          detail="For someone who only plays it"
          onChoose={() => copy(PAGES.player)}
        />
      </Menu>
    </div>
  );
}

function Play(): JSX.Element {
  const lab = useLab();
  const scenarios = lab.pricing.view.value?.scenarios ?? [];
  const start = (scenario?: string): Promise<void> => actOnGame(lab, () => play(lab, scenario));
  return (
    <div class="split play">
      <Button aria-label="Play this game" onClick={() => start()}>
        <Icon name="play" />
        <span>
          Play<span class="if-room"> this game</span>
        </span>
      </Button>
      <Menu opener={(props) => <Arrow label="Play a scenario" disabled={!scenarios.length} {...props} />}>
        {scenarios.map(({ name, label }) => (
          <MenuItem key={name} label={label} onChoose={() => start(name)} />
        ))}
      </Menu>
    </div>
  );
}

function Arrow(props: ButtonProps & { label: string }): JSX.Element {
  return (
    <IconButton {...props}>
      <Glyph name="more" />
    </IconButton>
  );
}

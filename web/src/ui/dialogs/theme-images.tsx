/** The places in a theme that take a studio's own picture. */
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { messages } from "../../i18n/messages";
import { readImage } from "../../player/images";
import type { Theme } from "../../protocol/types";
import { Icon } from "../../shared/icon";
import { symbolLabel } from "../../skins";
import { SymbolPicture } from "../game-art";
import { IconButton } from "../widgets";
import type { Editing } from "./theme-fields";

const say = messages("themeImages", {
  choose: "Choose image",
  logo: "Logo",
  removeLogo: "Remove: Logo",
  symbol: "Image for {symbol}",
  removeSymbol: "Remove: Image for {symbol}",
});

const LOGO_PIXELS = 900;
const SYMBOL_PIXELS = 384;

export function LogoUpload({ view, rebranding }: Editing): JSX.Element {
  return (
    <Upload
      class="field"
      label={say("logo")}
      removeLabel={say("removeLogo")}
      pixels={LOGO_PIXELS}
      image={view.theme.logo}
      withImage={(theme, logo) => ({ ...theme, logo })}
      rebranding={rebranding}
    >
      <span>{say("logo")}</span>
      <span class="pill">
        <Icon name="plus" />
        {say("choose")}
      </span>
    </Upload>
  );
}

export function SymbolUpload({ name, view, rebranding }: Editing & { name: string }): JSX.Element {
  const symbol = symbolLabel(view, name);
  return (
    <Upload
      class="symbol"
      label={say("symbol", { symbol })}
      removeLabel={say("removeSymbol", { symbol })}
      pixels={SYMBOL_PIXELS}
      image={view.theme.symbols?.[name]?.image}
      withImage={(theme, image) => ({
        ...theme,
        symbols: { ...theme.symbols, [name]: { ...theme.symbols?.[name], image } },
      })}
      rebranding={rebranding}
    >
      <span>
        <SymbolPicture view={view} name={name} />
      </span>
      <small>{symbol}</small>
    </Upload>
  );
}

interface UploadProps extends Pick<Editing, "rebranding"> {
  class: string;
  label: string;
  removeLabel: string;
  /** The longest side that is kept. */
  pixels: number;
  image: string | undefined;
  withImage: (theme: Theme, image: string | undefined) => Theme;
  children: ComponentChildren;
}

function Upload({ rebranding, withImage, ...props }: UploadProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);

  function choose({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    if (file) rebranding.edit(async (theme) => withImage(theme, await readImage(file, props.pixels)));
    // The same file can then be chosen again.
    currentTarget.value = "";
  }

  function remove(): void {
    rebranding.edit((theme) => withImage(theme, undefined));
    // This button is about to go, which would drop the keyboard's place.
    input.current?.focus();
  }

  return (
    <div class="upload">
      <label class={props.class}>
        <input
          type="file"
          accept="image/*"
          class="unseen"
          aria-label={props.label}
          ref={input}
          onChange={choose}
        />
        {props.children}
      </label>
      {props.image && <IconButton class="remove" icon="close" label={props.removeLabel} onClick={remove} />}
    </div>
  );
}

/** The places in a theme that take a studio's own picture. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messages } from "../../i18n/messages";
import { type ImageLimits, LOGO_IMAGE, readImage, SYMBOL_IMAGE } from "../../player/images";
import { MAX_LABEL_LENGTH, withLook, withoutPicture, withPicture } from "../../player/symbol-looks";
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
  symbolName: "Name for {symbol}",
});

export function LogoUpload({ view, rebranding }: Editing): JSX.Element {
  return (
    <Upload
      class="field"
      label={say("logo")}
      removeLabel={say("removeLogo")}
      limits={LOGO_IMAGE}
      image={view.theme.logo}
      withImage={(theme, logo) => ({ ...theme, logo })}
      withoutImage={(theme) => ({ ...theme, logo: undefined })}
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
  const original = rebranding.original.view;
  const symbol = symbolLabel(original, name);
  return (
    <div class="symbol-look">
      <Upload
        class="symbol"
        label={say("symbol", { symbol })}
        removeLabel={say("removeSymbol", { symbol })}
        limits={SYMBOL_IMAGE}
        image={view.theme.symbols?.[name]?.image}
        withImage={(theme, image, file) => withPicture(theme, name, image, file.name)}
        withoutImage={(theme) => withoutPicture(theme, name, original.theme)}
        rebranding={rebranding}
      >
        <span>
          <SymbolPicture view={view} name={name} />
        </span>
      </Upload>
      <SymbolName name={name} view={view} rebranding={rebranding} />
    </div>
  );
}

function SymbolName({ name, view, rebranding }: Editing & { name: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const label = symbolLabel(view, name);
  useLayoutEffect(() => {
    // A new image brings its own name, but not under the hand of someone typing one.
    if (input.current && input.current !== document.activeElement) input.current.value = label;
  }, [label]);
  const set = (text: string): void =>
    rebranding.edit((theme) => withLook(theme, name, { label: text.trim() || undefined }));
  return (
    <input
      type="text"
      ref={input}
      aria-label={say("symbolName", { symbol: symbolLabel(rebranding.original.view, name) })}
      placeholder={name}
      maxLength={MAX_LABEL_LENGTH}
      onChange={({ currentTarget }) => set(currentTarget.value)}
    />
  );
}

interface UploadProps extends Pick<Editing, "rebranding"> {
  class: string;
  label: string;
  removeLabel: string;
  limits: ImageLimits;
  image: string | undefined;
  withImage: (theme: Theme, image: string, file: File) => Theme;
  withoutImage: (theme: Theme) => Theme;
  children: ComponentChildren;
}

function Upload({ rebranding, withImage, withoutImage, ...props }: UploadProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);

  function choose({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    if (file) rebranding.edit(async (theme) => withImage(theme, await readImage(file, props.limits), file));
    // The same file can then be chosen again.
    currentTarget.value = "";
  }

  function remove(): void {
    rebranding.edit(withoutImage);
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

/** How forms are laid out. */
import type { ComponentChildren, JSX, VNode } from "preact";

interface CardProps {
  title: string;
  note: string;
  children?: ComponentChildren;
}

export function Card({ title, note, children }: CardProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot be laid out as the card's heading is
    <div class="card stack" role="group" aria-label={title}>
      <div>
        <h3>{title}</h3>
        <p class="note">{note}</p>
      </div>
      {children}
    </div>
  );
}

interface CaptionedProps {
  isWide?: boolean;
  children: VNode<{ label: string }>;
}

/** A control under its label. */
export function Captioned({ isWide, children }: CaptionedProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child
    <label class={isWide ? "field wide" : "field"}>
      <span class="note">{children.props.label}</span>
      {children}
    </label>
  );
}

interface GridProps {
  label: string;
  /** "" is a column with no header. */
  headers: string[];
  look?: "strips" | "totalled";
  /** Its rows. */
  children: ComponentChildren;
}

export function Grid({ label, headers, look, children }: GridProps): JSX.Element {
  return (
    <div class="scrolls">
      <table class={look ? `grid ${look}` : "grid"} aria-label={label}>
        <thead>
          <tr>
            {headers.map((header) =>
              header ? (
                <th key={header} scope="col">
                  {header}
                </th>
              ) : (
                <td key={header} />
              ),
            )}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

/** Each child is a cell, and so is each item of a list among them. */
export function Row({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <tr>
      {[children].flat(2).map((cell, column) => (
        <td key={column}>{cell}</td>
      ))}
    </tr>
  );
}

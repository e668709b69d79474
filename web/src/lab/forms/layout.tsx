/** How forms are laid out. */
import type { ComponentChildren, JSX, VNode } from "preact";

interface CardProps {
  title: string;
  note?: string;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  /** Inside another card it is a section, or one entry of several. */
  look?: "card" | "section" | "section entry";
  children?: ComponentChildren;
}

export function Card({ title, note, actions, look = "card", children }: CardProps): JSX.Element {
  const Heading = look === "card" ? "h3" : "h4";
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot be laid out as the card's heading is
    <div class={`${look} stack`} role="group" aria-label={title}>
      <div class="heading">
        <Heading>{title}</Heading>
        <div class="actions">{actions}</div>
        {note && <p class="note">{note}</p>}
      </div>
      {children}
    </div>
  );
}

interface CaptionedProps {
  isWide?: boolean;
  /** In place of the control's label, which may be longer. */
  caption?: string;
  help?: string;
  children: VNode<{ label: string }>;
}

/** A control under its label. */
export function Captioned({ isWide, caption, help, children }: CaptionedProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child
    <label class={isWide ? "field wide" : "field"} title={help}>
      <span class="note">{caption ?? children.props.label}</span>
      {children}
    </label>
  );
}

interface GridProps {
  label: string;
  /** "" is a column with no header. */
  headers: string[];
  look?: "strips" | "totalled" | "narrow";
  /** A control that heads one more column. */
  corner?: ComponentChildren;
  /** Its rows. */
  children: ComponentChildren;
}

export function Grid({ label, headers, look, corner, children }: GridProps): JSX.Element {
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
            {corner && <td>{corner}</td>}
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

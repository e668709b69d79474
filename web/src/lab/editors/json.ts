/** The game file as text, with the maths' refusal marked where it applies. */
import { json, jsonLanguage } from "@codemirror/lang-json";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import { basicSetup, EditorView } from "codemirror";
import type { Refusal } from "../../protocol/calls";
import { MOST_BYTES, type Path } from "../game-file";
import type { Lab } from "../lab";
import type { State } from "../state";

type SyntaxNode = ReturnType<typeof jsonLanguage.parser.parse>["topNode"];
type Span = { from: number; to: number };

const VALUES = ["Object", "Array", "String", "Number", "True", "False", "Null"];

export class JsonEditor {
  private readonly view = new EditorView();
  private readonly extensions: Extension;
  private text: string | null = null;
  private marked: Span | null = null;

  constructor(lab: Lab) {
    const onUpdate = EditorView.updateListener.of(({ docChanged, state }) => {
      if (!docChanged) return;
      const text = state.doc.toString();
      this.text = text;
      // The editor may not be changed while it is telling of a change.
      queueMicrotask(() => lab.type(text));
    });
    this.extensions = [
      basicSetup,
      json(),
      lintGutter(),
      onUpdate,
      EditorView.contentAttributes.of({ "aria-label": "Game file", tabindex: "0" }),
      EditorView.domEventHandlers({ blur: () => lab.history.close() }),
    ];
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  show({ draft, fault, checking }: State): void {
    if (draft.text !== this.text) this.load(draft.text);
    const shown = checking ? null : fault;
    this.marked = shown && spanOf(shown, this.view.state.doc.toString());
    const marks =
      shown && this.marked ? [{ ...this.marked, severity: "error" as const, message: shown.message }] : [];
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  goToFault(): void {
    const anchor = this.marked?.from ?? 0;
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.view.focus();
  }

  /** A new state, since the editor's own undo steps make no sense in another text. */
  private load(text: string): void {
    const { scrollTop } = this.view.scrollDOM;
    this.text = text;
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions }));
    this.view.scrollDOM.scrollTop = scrollTop;
  }
}

/** The value at the refusal's place, or the nearest that the text has; else the first slip in the JSON. */
function spanOf({ place }: Refusal, text: string): Span {
  const start = { from: 0, to: Math.min(1, text.length) };
  if (text.length > MOST_BYTES) return start;
  const tree = jsonLanguage.parser.parse(text);
  if (place?.length && tree.topNode.firstChild) return spanAt(tree.topNode.firstChild, place, text);
  const cursor = tree.cursor();
  while (cursor.next()) {
    if (cursor.type.isError) return { from: Math.max(0, cursor.from - 1), to: cursor.to };
  }
  return start;
}

function spanAt(node: SyntaxNode, [key, ...rest]: Path, text: string): Span {
  const inner = key === undefined ? undefined : childAt(node, key, text);
  if (inner) return spanAt(inner, rest, text);
  // A whole section underlined would hide the text, so only its first line is.
  const from = node.parent?.name === "Property" ? node.parent.from : node.from;
  const lineEnd = text.indexOf("\n", from);
  return { from, to: lineEnd < 0 ? node.to : Math.min(node.to, lineEnd) };
}

function childAt(node: SyntaxNode, key: string | number, text: string): SyntaxNode | null | undefined {
  if (typeof key === "number") {
    return VALUES.flatMap((kind) => node.getChildren(kind)).sort((a, b) => a.from - b.from)[key];
  }
  const isNamed = ({ firstChild: name }: SyntaxNode) =>
    name && JSON.parse(text.slice(name.from, name.to)) === key;
  return node.getChildren("Property").findLast(isNamed)?.lastChild;
}

/** The game file as text, with the maths' refusal marked where it applies. */
import { json } from "@codemirror/lang-json";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import { basicSetup, EditorView } from "codemirror";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo } from "preact/hooks";
import type { Refusal } from "../../protocol/calls";
import type { Draft } from "../draft";
import { useLab } from "../view/lab-context";
import { spanOf } from "./fault-span";

interface JsonEditorProps {
  isShown: boolean;
  /** Each rise takes the caret to the fault. */
  faultVisits: number;
}

export function JsonEditor({ isShown, faultVisits }: JsonEditorProps): JSX.Element {
  const { draft, pricing } = useLab();
  const editor = useMemo(() => new CodeEditor(draft), [draft]);
  const { text } = draft.version.value;
  const fault = pricing.isChecking.value ? null : pricing.fault.value;
  useLayoutEffect(() => {
    if (isShown) editor.show(text, fault);
  }, [editor, isShown, text, fault]);
  useLayoutEffect(() => {
    if (faultVisits) editor.goToFault();
  }, [editor, faultVisits]);
  const mount = useCallback((host: HTMLElement | null) => host?.append(editor.view.dom), [editor]);
  return <div class="json" ref={mount} />;
}

/** CodeMirror, which keeps its own DOM. */
class CodeEditor {
  readonly view = new EditorView();
  private readonly extensions: Extension;
  private text: string | null = null;
  private marks: Diagnostic[] = [];

  constructor(draft: Draft) {
    const onUpdate = EditorView.updateListener.of(({ docChanged, state }) => {
      if (!docChanged) return;
      this.text = state.doc.toString();
      draft.type(this.text);
    });
    this.extensions = [
      basicSetup,
      json(),
      lintGutter(),
      onUpdate,
      EditorView.contentAttributes.of({ "aria-label": "Game file", tabindex: "0" }),
      EditorView.domEventHandlers({ blur: () => draft.history.close() }),
    ];
  }

  show(text: string, fault: Refusal | null): void {
    if (text !== this.text) this.load(text);
    const { state } = this.view;
    this.marks = fault
      ? [{ ...spanOf(fault, state.doc.toString()), severity: "error", message: fault.message }]
      : [];
    this.view.dispatch(setDiagnostics(state, this.marks));
  }

  goToFault(): void {
    const anchor = this.marks[0]?.from ?? 0;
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

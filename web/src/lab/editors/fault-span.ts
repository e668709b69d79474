/** Where in a game file's text a refusal applies. */
import { jsonLanguage } from "@codemirror/lang-json";
import type { Refusal } from "../../protocol/calls";
import { MOST_BYTES, type Path } from "../game-file";

type SyntaxNode = ReturnType<typeof jsonLanguage.parser.parse>["topNode"];
type Span = { from: number; to: number };

const VALUES = ["Object", "Array", "String", "Number", "True", "False", "Null"];

/** The value at the refusal's place, or the nearest that the text has; else the first slip in the JSON. */
export function spanOf({ place }: Refusal, text: string): Span {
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
  const isNamed = ({ firstChild: name }: SyntaxNode): boolean =>
    name !== null && JSON.parse(text.slice(name.from, name.to)) === key;
  return node.getChildren("Property").findLast(isNamed)?.lastChild;
}

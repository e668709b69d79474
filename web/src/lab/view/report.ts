import { createElement, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Tree } from "../calls/prices";

/** Elements that Python has laid out. The tree of a long table is walked once, not at every edit. */
export function Report({ tree }: { tree: Tree }): JSX.Element {
  return useMemo(() => nodeOf(tree), [tree]);
}

function nodeOf([tag, attributes, ...children]: Tree): JSX.Element {
  const parts = children.map((child) => (typeof child === "string" ? child : nodeOf(child)));
  return createElement(tag, attributes, parts);
}

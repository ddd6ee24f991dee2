import type { Nodes, Parents } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { Fragment, type ReactNode } from "react";

function childrenOf(parent: Parents): ReactNode {
  return parent.children.map((child, index) => <Fragment key={index}>{draw(child)}</Fragment>);
}

function draw(node: Nodes): ReactNode {
  switch (node.type) {
    case "paragraph":
      return <p dir="auto">{childrenOf(node)}</p>;
    case "heading":
      return <h3 className="font-semibold">{childrenOf(node)}</h3>;
    case "list":
      return node.ordered ? (
        <ol className="list-decimal space-y-1.5 ps-5">{childrenOf(node)}</ol>
      ) : (
        <ul className="list-disc space-y-1.5 ps-5">{childrenOf(node)}</ul>
      );
    case "listItem":
      return <li>{childrenOf(node)}</li>;
    case "blockquote":
      return (
        <blockquote className="border-line-strong border-s-2 ps-3">{childrenOf(node)}</blockquote>
      );
    case "table":
      return (
        <table>
          <tbody>{childrenOf(node)}</tbody>
        </table>
      );
    case "tableRow":
      return <tr className="border-line border-b">{childrenOf(node)}</tr>;
    case "tableCell":
      return <td className="py-1 pe-4 align-top">{childrenOf(node)}</td>;
    case "emphasis":
      return <em>{childrenOf(node)}</em>;
    case "strong":
      return <strong>{childrenOf(node)}</strong>;
    case "delete":
      return <s>{childrenOf(node)}</s>;
    case "inlineCode":
      return <code className="bg-sunken rounded px-1 text-[0.88em]">{node.value}</code>;
    case "code":
      return (
        <pre className="bg-sunken rounded-lg p-3 text-xs whitespace-pre-wrap">{node.value}</pre>
      );
    case "break":
      return <br />;
    case "image":
      return node.alt;
    default:
      if ("children" in node) return childrenOf(node);
      return "value" in node ? node.value : null;
  }
}

/** A drafter's text stays text: HTML is shown as typed, and no link or image loads anything. */
export function Markdown({ text }: { text: string }): ReactNode {
  const tree = fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
  return <div className="space-y-2.5">{draw(tree)}</div>;
}

import type { Link, Root } from "mdast";
import { findAndReplace } from "mdast-util-find-and-replace";
import type { ComponentProps } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { Name } from "../../../kit/links/name.tsx";
import { useWorld } from "../../../kit/session/session.ts";
import { LINK, linkedTo, nestsTooDeep } from "../../../world/links.ts";
import type { PageKind } from "../../../world/names-in.ts";

const pageLink = (_: string, name: string, shown = ""): Link => ({
  type: "link",
  url: "",
  data: { hProperties: { "data-page": name } },
  children: [{ type: "text", value: shown.slice(1) || name }],
});

const remarkPages = () => (tree: Root) => findAndReplace(tree, [new RegExp(LINK), pageLink], { ignore: ["link"] });

const OUTSIDE = /^(https?:\/\/|mailto:)/i;

function Anchor({ href = "", children, "data-page": name }: ComponentProps<"a"> & { "data-page"?: string }) {
  const state = useWorld();
  if (name === undefined)
    return OUTSIDE.test(href) ? (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      children
    );
  const page = linkedTo(state, name);
  return page ? (
    <Name kind={page.kind as PageKind} of={page}>
      {children}
    </Name>
  ) : (
    <span className="unlinked" title={`There is no faction, person or place called “${name}”`}>
      {children}
    </span>
  );
}

const COMPONENTS: Components = {
  a: Anchor,
  // Fetching a picture would tell its host that the page was opened.
  img: ({ src, alt }) => <Anchor href={src}>{alt || src}</Anchor>,
  input: ({ checked }) => <input type="checkbox" disabled checked={checked} aria-label="Done" />,
  h1: "h3",
  h2: "h3",
  h4: "h3",
  h5: "h3",
  h6: "h3",
};

/** HTML in it is shown as it was typed. */
export default function Markdown({ text }: { text: string }) {
  if (nestsTooDeep(text)) return <p>{text}</p>;
  return (
    <ReactMarkdown remarkPlugins={[remarkGfm, remarkPages]} components={COMPONENTS}>
      {text}
    </ReactMarkdown>
  );
}

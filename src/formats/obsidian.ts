/** An Obsidian vault: a note to each page, an SVG to each map, and a note of contents. */
import { type Book, contentsOf, keyOf, type Page, prose, type Ref } from "./book/document.ts";
import { type Dialect, markdownOf, oneLine } from "./book/markdown.ts";
import { distinct, fileName } from "./file-name.ts";
import { svgFile } from "./pictures/svg.ts";

const encoded = (path: string) =>
  path
    .split("/")
    .map((part) => encodeURIComponent(part).replaceAll("(", "%28").replaceAll(")", "%29"))
    .join("/");

/** The text of each file, by its path. */
export function vaultOf(book: Book): Record<string, string> {
  const free = distinct();
  const files: Record<string, string> = {};
  const paths = new Map(book.pages.map((page) => [keyOf(page), free(`${page.shelf}/${fileName(page.title)}`)]));

  const dialect = (root: string): Dialect => ({
    link(to: Ref, inTable) {
      const path = paths.get(keyOf(to));
      const label = oneLine(to.title);
      if (!path) return label;
      // A wiki link has no way to escape its label.
      return label === to.title
        ? `[[${path}${inTable ? "\\|" : "|"}${label}]]`
        : `[${label}](${root}${encoded(path)}.md)`;
    },
    figure(picture) {
      const path = `${free(`Maps/${fileName(picture.title)}`)}.svg`;
      files[path] = svgFile(picture);
      return `![[${path}]]`;
    },
  });

  function note(title: string, tag: string, blocks: Page["blocks"], root: string): string {
    const front = ["---", `aliases: [${JSON.stringify(title)}]`, `tags: [meanwhile/${tag}]`, "---"].join("\n");
    return `${[front, `# ${oneLine(title)}`, ...markdownOf(blocks, dialect(root))].join("\n\n")}\n`;
  }

  const contents = [...prose(book.edition, true), ...contentsOf(book.pages)];
  files[`${fileName(book.title)}.md`] = note(book.title, "contents", contents, "");
  for (const page of book.pages)
    files[`${paths.get(keyOf(page))}.md`] = note(page.title, page.shelf.toLowerCase(), page.blocks, "../");
  return files;
}

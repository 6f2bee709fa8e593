import { renderToStaticMarkup } from "react-dom/server";
import { type SheetProps, TerritorySheet } from "./sheet.tsx";

/** A file that stands alone. Each colour is its fallback, because many programs that open SVG know no `var()`. */
export const territorySvg = (props: Omit<SheetProps, "id">): string =>
  renderToStaticMarkup(<TerritorySheet id="map" {...props} />).replace(/<[^>]+>/g, (tag) =>
    tag.replace(/var\(--[\w-]+, ([^)]+)\)/g, "$1"),
  );

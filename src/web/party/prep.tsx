import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { prepOf } from "../../campaign/prep/prep.ts";
import { loading } from "../../kit/pages/lazy.tsx";
import { PrintButton } from "../../kit/print/paper.tsx";
import { useRead } from "../../kit/session/reads.ts";
import { useWorld } from "../../kit/session/session.ts";
import { MOST_CUTS, PrepSheet, type SheetProps } from "./prep-sheet.tsx";
import { PartyBar } from "./sections.tsx";
import { useStakes } from "./use-stakes.ts";
import "./prep.css";

/** Finds the fewest cuts with which the sheet fits a page, by laying it out unseen and halving the range each time. */
function Fitting({ onFit, ...sheet }: Omit<SheetProps, "cuts"> & { onFit(cuts: number): void }) {
  const [[least, most], setRange] = useState<[number, number]>([0, MOST_CUTS]);
  const cuts = Math.floor((least + most) / 2);
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!page.current) return onFit(cuts);
    const { scrollHeight, clientHeight } = page.current;
    // While the page is being printed it has no size, and the last fit stands.
    if (clientHeight > 0) setRange(scrollHeight > clientHeight ? [cuts + 1, most] : [least, cuts]);
  }, [least, most, cuts, onFit]);
  const unseen = (
    <div className="prep-measure" ref={page} inert>
      <PrepSheet {...sheet} cuts={cuts} />
    </div>
  );
  return least < most && createPortal(unseen, document.body);
}

export function PrepPage() {
  const prep = useRead(["prep"], prepOf).data;
  const { stakes, waiting } = useStakes(useWorld(), prep !== undefined);
  const [cuts, setCuts] = useState(0);
  const [fonts, setFonts] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    document.fonts.addEventListener("loadingdone", () => setFonts((loaded) => loaded + 1), listening);
    return () => listening.abort();
  }, []);
  const sheet = prep && <PrepSheet {...{ prep, stakes, waiting, cuts }} />;
  return (
    <div className="page">
      <PartyBar>
        <PrintButton>{sheet}</PrintButton>
      </PartyBar>
      {sheet ? <div className="sheet prep-page">{sheet}</div> : loading}
      {prep && (
        <Fitting
          key={JSON.stringify([prep, stakes?.jobs, waiting, fonts])}
          {...{ prep, stakes, waiting }}
          onFit={setCuts}
        />
      )}
    </div>
  );
}

/** What a tab puts on paper in place of its screen, however printing was asked for. */
import { Printer } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { createPortal, flushSync } from "react-dom";
import type { PlayerView } from "../../campaign/views.ts";
import type { State } from "../../engine/records/state.ts";
import { dateText, longDate, today } from "../../world/calendar/calendar.ts";
import { Button } from "../ui/button.tsx";
import { Menu } from "../ui/menu.tsx";
import "./paper.css";

interface Props {
  /** Each new number above zero opens the browser's print dialog. */
  asked?: number;
  children: ReactNode;
}

/** Its children are drawn only while they are being printed. */
export function Paper({ asked = 0, children }: Props) {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("beforeprint", () => flushSync(() => setPrinting(true)), listening);
    addEventListener("afterprint", () => setPrinting(false), listening);
    return () => listening.abort();
  }, []);
  useEffect(() => {
    if (!asked) return;
    setPrinting(true);
    // The first frame lays the paper out, which starts the loading of any font that the screen had no use for.
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => document.fonts.ready.then(() => frame && print()));
    });
    return () => {
      cancelAnimationFrame(frame);
      frame = 0;
    };
  }, [asked]);
  return printing && createPortal(<div className="paper">{children}</div>, document.body);
}

/** For a page with one thing to print. */
export function PrintButton({ children }: { children: ReactNode }) {
  const [asked, setAsked] = useState(0);
  return (
    <>
      <Button look="quiet" icon={Printer} className="print-button" onClick={() => setAsked(asked + 1)}>
        Print
      </Button>
      <Paper asked={asked}>{children}</Paper>
    </>
  );
}

/** For a page with several. Its children are the menu's items. */
export function PrintChoices({ children }: { children: ReactNode }) {
  const face = (
    <>
      <Printer size={15} />
      Print
    </>
  );
  return (
    <Menu className="button quiet print-button" face={face}>
      {children}
    </Menu>
  );
}

export function PaperHead({ title, facts }: { title: string; facts: (string | false | null)[] }) {
  return (
    <header className="paper-head">
      <h1>{title}</h1>
      <p className="label">{facts.filter(Boolean).join(" · ")}</p>
    </header>
  );
}

export const gmFacts = (state: State): string[] => [longDate(state, today(state)), "The GM’s copy"];

export const knownFacts = (view: PlayerView): string[] => [
  dateText(view.today),
  `As known to ${view.viewer ?? "the players"}`,
];

import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useKey } from "../state/keys.ts";
import { IconButton } from "./button.tsx";
import "./panel.css";

interface Props {
  /** The drawing beside the title. */
  figure: ReactNode;
  eyebrow: string;
  title: string;
  /** Under the title. */
  subtitle?: ReactNode;
  footer: ReactNode;
  onClose(): void;
  children: ReactNode;
}

/** The action panel: beside the page on a desktop, a bottom sheet on a phone. It takes focus, and gives it back. */
export function Panel({ figure, eyebrow, title, subtitle, footer, onClose, children }: Props) {
  const panel = useRef<HTMLElement>(null);
  useKey("escape", onClose);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    panel.current?.focus({ preventScroll: true });
    return () => {
      if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <section className="side-sheet panel" ref={panel} tabIndex={-1} aria-label={title}>
      <div className="panel-head">
        {figure}
        <div className="grow">
          <p className="label">{eyebrow}</p>
          <h2>{title}</h2>
          {subtitle}
        </div>
        <IconButton icon={X} label="Close the panel" onClick={onClose} />
      </div>
      <div className="panel-body">{children}</div>
      <div className="panel-foot">{footer}</div>
    </section>
  );
}

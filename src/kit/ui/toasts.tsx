import { X } from "lucide-react";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { UNLOADED } from "../pages/lazy.tsx";
import { signal } from "../session/signal.ts";
import { IconButton } from "./button.tsx";

interface Toast {
  text: string;
  action?: { label: string; run(): void } | undefined;
  error?: boolean;
}

const SHOWN_FOR_MS = 7_000;
const shown = signal<Toast | null>(null);

export const clearToast = (): void => shown.set(null);

/** Gives back a way to take this message down early, which leaves any later one alone. */
export function toast(text: string, action?: Toast["action"]): () => void {
  const mine = { text, action };
  const withdraw = () => void (shown.get() === mine && clearToast());
  shown.set(mine);
  setTimeout(withdraw, SHOWN_FOR_MS);
  return withdraw;
}

/** Stays until it is closed or replaced. */
export function toastError(error: unknown): undefined {
  shown.set({ text: error instanceof Error ? error.message : String(error), error: true });
}

/** For a dialog or menu whose script could not be fetched. */
export const toastUnloaded = (): undefined => toastError(UNLOADED);

const slot = signal<HTMLElement | null>(null);

/** Stands above the toast, for as long as it is drawn. */
export function Notice({ children }: { children: ReactNode }) {
  const place = slot.use();
  return place && createPortal(children, place);
}

export function Toasts() {
  const now = shown.use();
  const act = () => {
    clearToast();
    now?.action?.run();
  };
  return (
    // The attribute keeps it within reach while a dialog is open.
    <section className="toasts" aria-label="Messages" aria-live="polite" data-react-aria-top-layer="true">
      <div ref={slot.set} className="notices" />
      {now && (
        <div className={now.error ? "row toast error" : "row toast"} role={now.error ? "alert" : undefined}>
          <p>{now.text}</p>
          {now.action && (
            <button type="button" className="toast-action" onClick={act}>
              {now.action.label}
            </button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={clearToast} />
        </div>
      )}
    </section>
  );
}

import { type KeyboardEvent, useRef, useState } from "react";
import { classes } from "./button.tsx";

// Leaving the tab saves what is being typed, for the tab may never be seen again.
const saveTyping = () => document.querySelector<HTMLElement>(".editable textarea:focus")?.blur();
document.addEventListener("visibilitychange", () => document.hidden && saveTyping());
addEventListener("pagehide", saveTyping);

interface Growing {
  label: string;
  value: string;
  placeholder?: string | undefined;
  className?: string | undefined;
}

/** Text that is edited where it stands, and grows as it is typed. Enter ends the edit; Shift+Enter breaks the line. */
export function GrowingText(props: Growing & { onChange(text: string): void; onLeave?(): void; onEscape?(): void }) {
  const { label, value, placeholder, className, onChange, onLeave, onEscape } = props;
  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>) => {
    const done = event.key === "Enter" && !event.shiftKey && !event.nativeEvent.isComposing;
    if (!done && event.key !== "Escape") return;
    event.preventDefault();
    if (!done) onEscape?.();
    // Focus rests on the wrapper, so that Tab carries on from here and shortcuts work again.
    event.currentTarget.parentElement?.focus();
  };
  return (
    <span className={classes("editable", className)} data-text={value || placeholder} tabIndex={-1}>
      <textarea
        rows={1}
        cols={1}
        aria-label={label}
        placeholder={placeholder}
        value={value}
        spellCheck={false}
        onChange={(event) => onChange(event.target.value)}
        onBlur={onLeave}
        onKeyDown={onKeyDown}
      />
    </span>
  );
}

/** Saves on leaving. When `onSave` answers undefined the text was refused, and it stays for another try. */
export function Editable({ onSave, ...props }: Growing & { onSave(text: string): Promise<unknown> }) {
  const [typed, setTyped] = useState<string | null>(null);
  const dropped = useRef(false);
  const leave = async () => {
    const keep = !dropped.current && typed !== null && typed.trim() !== props.value;
    dropped.current = false;
    if (!keep) return setTyped(null);
    const saved = await onSave(typed);
    if (saved || typed.trim() === "") setTyped((now) => (now === typed ? null : now));
  };
  const drop = () => {
    dropped.current = true;
  };
  return <GrowingText {...props} value={typed ?? props.value} onChange={setTyped} onLeave={leave} onEscape={drop} />;
}

import { Ellipsis } from "lucide-react";
import {
  type ComponentProps,
  createContext,
  type KeyboardEvent,
  type ReactNode,
  use,
  useId,
  useRef,
  useState,
} from "react";
import type * as Parts from "./popover.tsx";
import { toastUnloaded } from "./toasts.tsx";

interface Opened {
  parts: typeof Parts;
  /** The item that takes the focus. True is the menu itself, after a press with the pointer. */
  focus: true | "first" | "last";
}

const OpenedContext = createContext<Opened | undefined>(undefined);
const useParts = () => (use(OpenedContext) as Opened).parts;

interface Props {
  /** Needed when the button has no words of its own. */
  label?: string;
  className?: string;
  /** What the button shows; three dots if left out. */
  face?: ReactNode;
  placement?: "bottom start" | "bottom end" | "top end";
  /** A menu's items, or a small dialog under its title. */
  children: ReactNode | ((close: () => void) => ReactNode);
  title?: string;
}

/** A button, and what drops down from it. `Item`, `Group` and `Pick` are drawn only once `popover.tsx` has loaded. */
export function Menu({
  label,
  className = "icon-button",
  face = <Ellipsis size={17} />,
  placement = "bottom end",
  title,
  children,
}: Props) {
  const [id, button] = [useId(), useRef<HTMLButtonElement>(null)];
  const [opened, setOpened] = useState<Opened>();
  const close = () => setOpened(undefined);
  const open = (focus: Opened["focus"]) => {
    // Safari does not focus a button that is clicked, and closing gives the focus back to whatever had it.
    button.current?.focus();
    import("./popover.tsx").then((parts) => setOpened({ parts, focus }), toastUnloaded);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (title || (event.key !== "ArrowDown" && event.key !== "ArrowUp")) return;
    event.preventDefault();
    open(event.key === "ArrowUp" ? "last" : "first");
  };
  return (
    <OpenedContext value={opened}>
      <button
        type="button"
        id={id}
        ref={button}
        className={className}
        aria-label={label}
        aria-haspopup={title ? "dialog" : "menu"}
        aria-expanded={Boolean(opened)}
        onClick={({ detail }) => open(detail === 0 ? "first" : true)}
        onKeyDown={onKeyDown}
      >
        {face}
      </button>
      {opened && (
        <opened.parts.Popover
          isOpen
          onOpenChange={close}
          triggerRef={button}
          className="popover sheet"
          aria-label={title}
          aria-labelledby={title ? undefined : id}
          placement={placement}
          offset={6}
        >
          {typeof children === "function" ? (
            children(close)
          ) : (
            <opened.parts.Menu className="menu" aria-labelledby={id} autoFocus={opened.focus} onClose={close}>
              {children}
            </opened.parts.Menu>
          )}
        </opened.parts.Popover>
      )}
    </OpenedContext>
  );
}

export const Item = (props: ComponentProps<typeof Parts.Item>) => useParts().Item(props);

export const Group = (props: ComponentProps<typeof Parts.Group>) => useParts().Group(props);

export const Pick = <T extends string>(props: Parameters<typeof Parts.Pick<T>>[0]) => useParts().Pick(props);

import { type ReactNode, useRef, useState } from "react";

/** The values of a form. `bind` gives a control its `value` and `onChange`. */
export function useFields<T extends object>(initial: T | (() => T)) {
  const [first] = useState(initial);
  const [values, setValues] = useState(first);
  const set = (changes: Partial<T>) => setValues((old) => ({ ...old, ...changes }));
  const bind = <K extends keyof T>(key: K) => ({
    value: values[key],
    onChange: (value: T[K]) => setValues((old) => ({ ...old, [key]: value })),
  });
  /** Only what was changed, so that saving never writes back a value that another tab has since replaced. */
  const changed = Object.fromEntries(Object.entries(values).filter(([key, value]) => value !== first[key as keyof T]));
  return { values, set, bind, changed: changed as Partial<T> };
}

export function Problem({ children }: { children: ReactNode }) {
  return children ? (
    <p className="problem" role="alert">
      {children}
    </p>
  ) : null;
}

/** Runs one piece of work at a time, and holds its refusal to be shown in place. */
export function useAttempt() {
  const busy = useRef(false);
  const [problem, setProblem] = useState("");
  const run = async (work: () => Promise<unknown>) => {
    if (busy.current) return;
    busy.current = true;
    if (problem) setProblem("");
    try {
      await work();
    } catch (error) {
      setProblem((error as Error).message);
    } finally {
      busy.current = false;
    }
  };
  return { problem, run };
}

interface Props {
  className?: string;
  onSubmit(): Promise<unknown>;
  /** The buttons, under any refusal. */
  footer?: ReactNode;
  children: ReactNode;
}

export function Form({ className = "stack", onSubmit, footer, children }: Props) {
  const { problem, run } = useAttempt();
  return (
    <form
      className={className}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        run(onSubmit);
      }}
    >
      {children}
      <Problem>{problem}</Problem>
      {footer}
    </form>
  );
}

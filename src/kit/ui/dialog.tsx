import { Trash2, X } from "lucide-react";
import { type ReactNode, use, useEffect } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { Form } from "../forms/form.tsx";
import { Button, classes, IconButton } from "./button.tsx";
import { closeDialog, noteInterrupted, OpenedContext } from "./dialog-outlet.tsx";

export { closeDialog, DialogOutlet, showDialog } from "./dialog-outlet.tsx";

/** Closes the dialog and forgets what was entered, for it has been saved or given up. */
export function useFinish(): () => void {
  const opened = use(OpenedContext);
  return () => {
    opened?.draft.clear();
    closeDialog();
  };
}

interface Props {
  title: string;
  className?: string;
  /** A click outside closes it. Off for forms, which keep what was entered when they are closed. */
  light?: boolean;
  onClose?(): void;
  children: ReactNode;
}

export function Dialog({ title, className, light = true, onClose, children }: Props) {
  const opened = use(OpenedContext);
  const draft = opened?.draft;
  useEffect(() => {
    if (light) return () => draft?.clear();
    const note = () => draft && !draft.isEmpty && noteInterrupted(title);
    addEventListener("pagehide", note);
    return () => removeEventListener("pagehide", note);
  }, [light, draft, title]);
  const close = onClose ?? (opened && !light ? opened.putAside : closeDialog);
  return (
    <ModalOverlay className="overlay" isOpen isDismissable={light} onOpenChange={close}>
      <Modal className={classes("dialog sheet", className)}>
        <AriaDialog className="stack">
          <div className="row dialog-head">
            <Heading slot="title" className="grow">
              {title}
            </Heading>
            <IconButton icon={X} label="Close" onClick={close} />
          </div>
          {opened?.resumed && (
            <div className="row dialog-resumed">
              <p className="caption grow">As you left it.</p>
              <Button size="compact" look="quiet" onClick={opened.startAfresh}>
                Start afresh
              </Button>
            </div>
          )}
          {children}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

interface FormProps extends Pick<Props, "title" | "className" | "children"> {
  submit?: string;
  cancel?: string;
  /** The dialog closes when this succeeds, and shows the refusal when it does not. */
  onSubmit(): Promise<unknown>;
  remove?: { label: string; run(): unknown } | undefined;
}

export function FormDialog({
  title,
  className,
  submit = "Save",
  cancel = "Cancel",
  onSubmit,
  remove,
  children,
}: FormProps) {
  const finish = useFinish();
  const footer = (
    <div className="row wrap dialog-foot">
      {remove && (
        <Button
          look="danger"
          icon={Trash2}
          onClick={() => {
            finish();
            remove.run();
          }}
        >
          {remove.label}
        </Button>
      )}
      <Button look="quiet" className="push" onClick={finish}>
        {cancel}
      </Button>
      <Button look="primary" type="submit">
        {submit}
      </Button>
    </div>
  );
  return (
    <Dialog title={title} className={className} light={false}>
      <Form onSubmit={() => onSubmit().then(finish)} footer={footer}>
        {children}
      </Form>
    </Dialog>
  );
}

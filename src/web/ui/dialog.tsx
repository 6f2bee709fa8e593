import { Trash2, X } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { signal } from "../state/signal.ts";
import { Button, classes, IconButton } from "./button.tsx";
import { Form } from "./form.tsx";

const shown = signal<ReactNode>(null);

export const showDialog = (dialog: ReactNode): void => shown.set(dialog);
export const closeDialog = (): void => shown.set(null);

export function DialogOutlet() {
  return shown.use();
}

interface Props {
  title: string;
  className?: string;
  /** A click outside closes it. Off for forms, where a slip would lose what was typed. */
  light?: boolean;
  onClose?(): void;
  children: ReactNode;
}

export function Dialog({ title, className, light = true, onClose = closeDialog, children }: Props) {
  return (
    <ModalOverlay className="overlay" isOpen isDismissable={light} onOpenChange={onClose}>
      <Modal className={classes("dialog sheet", className)}>
        <AriaDialog className="stack">
          <div className="row dialog-head">
            <Heading slot="title" className="grow">
              {title}
            </Heading>
            <IconButton icon={X} label="Close" onClick={onClose} />
          </div>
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
  const footer = (
    <div className="row wrap dialog-foot">
      {remove && (
        <Button
          look="danger"
          icon={Trash2}
          onClick={() => {
            closeDialog();
            remove.run();
          }}
        >
          {remove.label}
        </Button>
      )}
      <Button look="quiet" className="push" onClick={closeDialog}>
        {cancel}
      </Button>
      <Button look="primary" type="submit">
        {submit}
      </Button>
    </div>
  );
  return (
    <Dialog title={title} className={className} light={false}>
      <Form onSubmit={() => onSubmit().then(closeDialog)} footer={footer}>
        {children}
      </Form>
    </Dialog>
  );
}

import type { ReactNode } from "react";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

export interface Question {
  title: string;
  text: string;
  /** The word on the button that goes ahead. */
  action: string;
  onConfirm: () => void;
}

export function ConfirmDialog({
  title,
  text,
  action,
  onConfirm,
  onClose,
}: Question & { onClose: () => void }): ReactNode {
  function confirm(): void {
    onClose();
    onConfirm();
  }
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" onClick={confirm}>
            {action}
          </Button>
        </>
      }
    >
      <p>{text}</p>
    </Dialog>
  );
}

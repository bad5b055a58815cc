import { useState, type ReactNode } from "react";

export interface FilePickerProps {
  /** Names the hidden input. */
  label: string;
  accept?: string;
  multiple?: boolean;
  onPick: (files: File[]) => void;
}

/** The system's file dialog, behind a button of your own. */
export function FilePicker({
  label,
  onPick,
  children,
  ...input
}: FilePickerProps & { children: (open: () => void) => ReactNode }): ReactNode {
  const [field, setField] = useState<HTMLInputElement | null>(null);
  return (
    <>
      {children(() => field?.click())}
      <input
        {...input}
        ref={setField}
        type="file"
        hidden
        aria-label={label}
        onChange={({ target }) => {
          onPick([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </>
  );
}

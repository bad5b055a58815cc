import { FileUp } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button";
import styles from "./DropZone.module.css";
import { FilePicker, type FilePickerProps } from "./FilePicker";
import { useFileDrop } from "./use-file-drop";

interface DropZoneProps extends FilePickerProps {
  title: string;
  button: string;
  /** Makes it large, for a page that has nothing else yet. */
  instructions?: string;
  onDrop: (transfer: DataTransfer) => void;
}

export function DropZone({
  title,
  button,
  instructions,
  onDrop,
  ...picker
}: DropZoneProps): ReactNode {
  const hovered = useFileDrop(onDrop);
  const roomy = instructions !== undefined;
  return (
    <div className={styles.zone} data-roomy={roomy} data-hovered={hovered}>
      <FileUp size={roomy ? 32 : 20} />
      <strong>{title}</strong>
      {roomy && <p>{instructions}</p>}
      <FilePicker {...picker}>
        {(open) => (
          <Button variant={roomy ? "primary" : "secondary"} onClick={open}>
            {button}
          </Button>
        )}
      </FilePicker>
    </div>
  );
}

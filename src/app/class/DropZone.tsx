import { FileUp } from "lucide-react";
import { useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { Button } from "../ui/Button";
import styles from "./DropZone.module.css";
import { droppedFiles } from "./pile";

interface DropZoneProps {
  /** Large, with instructions, for a page that has nothing else yet. */
  roomy: boolean;
  onFiles: (files: Promise<File[]> | File[]) => void;
}

export function DropZone({ roomy, onFiles }: DropZoneProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [hovered, setHovered] = useState(false);

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setHovered(event.type === "dragover");
    if (event.type === "drop") onFiles(droppedFiles(event.dataTransfer));
  });
  // The whole window takes drops: on a near miss the browser would open the file, and lose the marks.
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    <div className={styles.zone} data-roomy={roomy} data-hovered={hovered}>
      <FileUp size={roomy ? 32 : 20} />
      <strong>
        {roomy ? "Drop work files here, or a folder or zip of them" : "Drop more work files here"}
      </strong>
      {roomy && (
        <p>Learners get their file from “Download my work”, at the foot of the course map.</p>
      )}
      <Button variant={roomy ? "primary" : "secondary"} onClick={() => picker.current?.click()}>
        Choose files
      </Button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        aria-label="Work files to mark"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </div>
  );
}

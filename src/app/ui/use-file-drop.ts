import { useEffectEvent, useLayoutEffect, useState } from "react";

/**
 * Takes files dropped anywhere in the window: on a near miss the browser would open the file in
 * place of the page. Gives whether files are being held over it.
 */
export function useFileDrop(onDrop: (transfer: DataTransfer) => void): boolean {
  const [hovered, setHovered] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    // An editor under the pointer would take the file as text.
    event.stopPropagation();
    setHovered(event.type === "dragover");
    if (event.type === "drop") onDrop(event.dataTransfer);
  });
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, (event) => onDrag(event), { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return hovered;
}

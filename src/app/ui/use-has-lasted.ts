import { useEffect, useState } from "react";

/**
 * Whether the component has been on the page this long. An animation with a delay would do the
 * same, but the browser goes on making frames while it waits.
 */
export function useHasLasted(ms: number): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasLasted(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return hasLasted;
}

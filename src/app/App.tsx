import type { ReactNode } from "react";
import { useAppearance } from "./settings/use-appearance";

export function App(): ReactNode {
  useAppearance();
  return <h1>Loop Lab</h1>;
}

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Lab } from "../lab";

export const LabContext = createContext<Lab | null>(null);

export function useLab(): Lab {
  const lab = useContext(LabContext);
  if (!lab) throw new Error("This component belongs inside the lab's page.");
  return lab;
}

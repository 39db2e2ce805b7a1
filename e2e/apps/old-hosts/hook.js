import { useId } from "react";

export function useField(name) {
  return { name, id: useId() };
}

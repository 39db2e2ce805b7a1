import type { ReactNode } from "react";

/** A line across the top of the page. */
export function Notice({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="notice" role="alert">
      {children}
    </p>
  );
}

import { useEffect, useState, type ReactNode } from 'react';

/** Time for a screen reader to take note of a new region. */
const NOTED_MS = 150;

/**
 * Text that a screen reader says as it appears, and when it changes. A live region that comes with
 * its text says nothing, so the text stands beside the empty region at first, and then moves in.
 */
export function Spoken({ children }: { children: ReactNode }) {
  const [noted, setNoted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setNoted(true), NOTED_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      {!noted && children}
      <div role="status">{noted && children}</div>
    </>
  );
}

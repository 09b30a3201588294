/**
 * WebKit freezes a page that is left, for the Back button, with its transactions still open. The next
 * page would wait for them for ever, so they are given up. One that has been committed is not in the way.
 */
export function abortOnLeaving(db: IDBDatabase): void {
  const begin = db.transaction.bind(db);
  db.transaction = (...given) => {
    const transaction = begin(...given);
    function abort({ persisted }: PageTransitionEvent) {
      try {
        if (persisted) transaction.abort();
      } catch {
        // It has been committed.
      }
    }
    window.addEventListener('pagehide', abort);
    for (const end of ['complete', 'abort'])
      transaction.addEventListener(end, () => window.removeEventListener('pagehide', abort));
    return transaction;
  };
}

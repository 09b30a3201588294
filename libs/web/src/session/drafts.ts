const PREFIX = 'draft ';

const keyOf = (userId: string, name: string) => `${PREFIX}${userId} ${name}`;

/** What was typed and not yet sent. It outlives a reload or an ended session, but not the tab. */
export function draftOf<Draft extends object>(userId: string, name: string) {
  const key = keyOf(userId, name);
  return {
    read: () => JSON.parse(sessionStorage.getItem(key) ?? 'null') as Draft | null,
    write: (draft: Draft) =>
      sessionStorage.setItem(
        key,
        JSON.stringify({
          ...draft,
          page: window.location.pathname + window.location.search,
          title: document.title,
        }),
      ),
    remove: () => sessionStorage.removeItem(key),
  };
}

export function dropDraftsOfOthers(userId: string): void {
  for (const key of Object.keys(sessionStorage)) {
    if (key.startsWith(PREFIX) && !key.startsWith(keyOf(userId, '')))
      sessionStorage.removeItem(key);
  }
}

/** The pages on which something was typed and not sent. */
export function unsentPages(): { page: string; title: string }[] {
  return Object.entries<string>(sessionStorage)
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([, draft]) => JSON.parse(draft) as { page: string; title: string });
}

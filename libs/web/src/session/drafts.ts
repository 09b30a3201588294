const PREFIX = 'draft ';

const keyOf = (userId: string, name: string) => `${PREFIX}${userId} ${name}`;

/** What was typed and not yet sent. It outlives a reload or an ended session, but not the tab. */
export function draftOf<Draft>(userId: string, name: string) {
  const key = keyOf(userId, name);
  return {
    read: () => JSON.parse(sessionStorage.getItem(key) ?? 'null') as Draft | null,
    write: (draft: Draft) => sessionStorage.setItem(key, JSON.stringify(draft)),
    remove: () => sessionStorage.removeItem(key),
  };
}

export function dropDraftsOfOthers(userId: string): void {
  for (const key of Object.keys(sessionStorage)) {
    if (key.startsWith(PREFIX) && !key.startsWith(keyOf(userId, '')))
      sessionStorage.removeItem(key);
  }
}

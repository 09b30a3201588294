import { tellOtherTabs, type UnsentPage } from './other-tabs';

const PREFIX = 'draft ';

const keyOf = (userId: string, name: string) => `${PREFIX}${userId} ${name}`;

/** What was typed and not yet sent. It outlives a reload or an ended session, but not the tab. */
export function draftOf<Draft extends object>(userId: string, name: string) {
  const key = keyOf(userId, name);
  return {
    read: () => JSON.parse(sessionStorage.getItem(key) ?? 'null') as Draft | null,
    write(draft: Draft) {
      const page = window.location.pathname + window.location.search;
      sessionStorage.setItem(key, JSON.stringify({ ...draft, page, title: document.title }));
      tellOtherTabs(unsentPages());
    },
    remove() {
      sessionStorage.removeItem(key);
      tellOtherTabs(unsentPages());
    },
  };
}

export function dropDraftsOfOthers(userId: string): void {
  for (const key of Object.keys(sessionStorage)) {
    if (key.startsWith(PREFIX) && !key.startsWith(keyOf(userId, '')))
      sessionStorage.removeItem(key);
  }
  tellOtherTabs(unsentPages());
}

export function unsentPages(): UnsentPage[] {
  return Object.entries<string>(sessionStorage)
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([, draft]) => JSON.parse(draft) as UnsentPage)
    .map(({ page, title }) => ({ page, title }));
}

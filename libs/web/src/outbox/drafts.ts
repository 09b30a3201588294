import { isInOtherTab, markOnScreen } from './on-screen';
import { dropUnsent, findUnsent, keepUnsent, unsentOf } from './store';

export const VISITOR = 'visitor';

export const draftKind = (name: string) => `draft ${name}`;

interface Drafting<Draft> {
  read(): Draft | null;
  write(draft: Draft): void;
  remove(): void;
  /** Keeps other tabs from opening it. Returns the way to stop. */
  hold?(): () => void;
}

/** Nothing tells one visitor from the next, so what they type goes with their tab. */
function ofVisitor<Draft>(name: string): Drafting<Draft> {
  const key = `draft ${VISITOR} ${name}`;
  return {
    read: () => JSON.parse(sessionStorage.getItem(key) ?? 'null') as Draft | null,
    write: (draft) => sessionStorage.setItem(key, JSON.stringify(draft)),
    remove: () => sessionStorage.removeItem(key),
  };
}

export function dropVisitorsDrafts(): void {
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith(`draft ${VISITOR} `)) sessionStorage.removeItem(key);
}

/**
 * What was typed in a form and not yet submitted, for its author alone. A form that is open in two
 * tabs has a draft in each, and `unused` is the id for a new one.
 */
export function draftOf<Draft extends object>(
  userId: string,
  name: string,
  unused: string,
): Drafting<Draft> {
  if (userId === VISITOR) return ofVisitor(name);
  const kind = draftKind(name);
  const id =
    unsentOf(userId).findLast((entry) => entry.kind === kind && !isInOtherTab(entry.id))?.id ??
    unused;
  return {
    read: () => (findUnsent(userId, id)?.typed ?? null) as Draft | null,
    write(draft) {
      const page = window.location.pathname + window.location.search;
      const title = document.title.replace(' · Hearth', '');
      const typed = JSON.parse(JSON.stringify(draft)) as Record<string, unknown>;
      void keepUnsent(userId, { id, kind, page, title, typed, draft: true });
    },
    remove: () => void (findUnsent(userId, id) && dropUnsent(userId, id)),
    hold: () => markOnScreen(id),
  };
}

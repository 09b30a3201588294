import { createPath, parsePath } from 'react-router';
import { domainAnswers } from '../domains/answers';

export type SearchChanges = Record<string, string | number | null | undefined>;

/** A path with some of its query set, or removed where the new value is empty. */
export function withSearch(path: string, changes: SearchChanges): string {
  const parts = parsePath(path);
  const search = new URLSearchParams(parts.search);
  for (const [name, value] of Object.entries(changes)) {
    if (value) search.set(name, String(value));
    else search.delete(name);
  }
  return createPath({ ...parts, search: search.toString() });
}

/** Staff take their chosen home from screen to screen, editors whom they preview as, and everyone the chosen child, unless a path names another. */
export function carrying(search: URLSearchParams, path: string): string {
  const named = new URLSearchParams(parsePath(path).search);
  if (named.has('provider')) return path;
  const child = domainAnswers.isAboutChild(parsePath(path).pathname ?? '') &&
    !named.has('child') && { child: search.get('child') };
  const as = named.get('as') ?? search.get('as');
  return withSearch(path, { provider: search.get('provider'), as, ...child });
}

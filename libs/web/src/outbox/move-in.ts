// The first release kept forms in localStorage, and other drafts in sessionStorage.
import { draftKind, VISITOR } from './drafts';
import type { Unsent, Write } from './entries';
import { keepUnsent } from './store';

function asForm(form: Write): Unsent {
  // Like /api/forms/providers/ID/daily-logs
  const { method, path } = form.request;
  return { ...form, kind: path.split('/')[5] ?? '', draft: method === 'put' };
}

function asDraft({ page, title, ...typed }: Unsent, name: string): Unsent {
  const id = draftKind(typed.id);
  return {
    id,
    kind: draftKind(name),
    page,
    title: title.replace(' · Hearth', ''),
    typed,
    draft: true,
  };
}

async function move(
  storage: Storage,
  prefix: string,
  convert: (old: Write, name: string) => Unsent,
): Promise<void> {
  for (const [key, json] of Object.entries<string>(storage)) {
    const [first, userId = VISITOR, ...name] = key.split(' ');
    if (first !== prefix || userId === VISITOR) continue;
    try {
      if (await keepUnsent(userId, convert(JSON.parse(json) as Write, name.join(' '))))
        storage.removeItem(key);
    } catch {
      // What cannot be read stays where it is, and holds nothing else up.
    }
  }
}

/** Each leaves its old place only when the outbox has it. */
export async function moveIn(): Promise<void> {
  await move(localStorage, 'unsent', asForm);
  await move(sessionStorage, 'draft', asDraft);
}

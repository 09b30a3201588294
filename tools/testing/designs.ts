import { randomUUID } from 'node:crypto';
import { done } from './access/scenes';

/** Builds and publishes a form. Given the id of one that exists, publishes its next version. */
export async function publishForm(admin, definition, designId) {
  const id = designId ?? randomUUID();
  const path = `/forms/designs/${id}`;
  const { version } = await done(
    designId
      ? admin.put(path, { version: (await admin.read(path)).version, draft: definition })
      : admin.post('/forms/designs', { id, draft: definition }),
  );
  const { published } = await done(admin.post(`${path}/publish`, { version }));
  return { designId: id, definitionId: published.id };
}

export const worded = (en) => ({ en, es: '' });

/** A question whose label is its key. */
export const asking = (key, kind, more) => ({ key, kind, label: worded(key), ...more });

/** A definition of one section that can be published. */
export const smallForm = (
  questions = [{ key: 'qnotes', kind: 'text', label: worded('Notes') }],
  more = {},
) => ({
  title: worded('Smoke alarm check'),
  purpose: worded(''),
  about: 'home',
  filledBy: 'family',
  review: false,
  shared: false,
  states: [],
  homeTypeIds: [],
  sections: [{ key: 'qmain', title: worded('The check'), questions }],
  ...more,
});

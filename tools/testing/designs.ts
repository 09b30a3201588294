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

const inEnglish = (en) => ({ en, es: '' });

/** A definition of one section that can be published. */
export const smallForm = (
  questions = [{ key: 'qnotes', kind: 'text', label: inEnglish('Notes') }],
  more = {},
) => ({
  title: inEnglish('Smoke alarm check'),
  purpose: inEnglish(''),
  about: 'home',
  filledBy: 'family',
  review: false,
  shared: false,
  states: [],
  homeTypeIds: [],
  sections: [{ key: 'qmain', title: inEnglish('The check'), questions }],
  ...more,
});

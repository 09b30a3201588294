import { randomUUID } from 'node:crypto';
import { HIPAA_COURSE } from '@hearth/content-management-contract';

export const CONTENT = '/content-management';

/** Saves a new item, published unless it says otherwise, and returns it with its `path`. */
export async function publish(editor, kind, values) {
  const path = `${CONTENT}/edit/${kind}/${randomUUID()}`;
  const { status, body } = await editor.put(path, { version: 0, publish: true, ...values });
  if (status !== 200) throw new Error(`${kind} was refused: ${JSON.stringify(body)}`);
  return { ...body, path };
}

export const uploadContent = async (editor, name, content) =>
  (await editor.upload(`${CONTENT}/edit/files`, name, content)).body.id;

export const learningOf = (family) => `${CONTENT}/providers/${family.session.providerId}`;

/** The signed-in member's passing answers to the sample course. */
export const passingAttempt = (family) => ({
  id: randomUUID(),
  courseId: HIPAA_COURSE,
  memberId: family.session.memberId,
  version: 1,
  answers: [
    'Say kindly that it is private',
    'The signs of an attack, and how to use the inhaler',
    'No',
    'Answer right away',
    'The same day',
  ],
});

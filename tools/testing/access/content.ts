import { HIPAA_COURSE } from '@hearth/content-management-contract';
import { CONTENT, learningOf, passingAttempt } from '../content';
import { eventually } from '../eventually';
import { everyone, signedIn } from './people';

export const rules = [
  [/^GET \/content-management\/(published|files|calendar)/, everyone],
  [/^GET \/content-management\/courses\//, signedIn],
  [/{providerId}/, ['foster']],
  [/\/(edit|order)\/(forms|files)/, ['adminstaff', 'it', 'editor', 'admin']],
  [/\/(edit|order)\//, ['editor', 'admin']],
];

export async function prepare({ portal, foster, rows }) {
  const firstPublic = async (kind) =>
    (await portal.visitor().read(`${CONTENT}/published?kind=${kind}`)).items[0];
  const flyer = await firstPublic('carousel-documents');
  const attempts = `${learningOf(foster)}/attempts`;
  Object.assign(rows, {
    [`${CONTENT}/published`]: flyer,
    [`${CONTENT}/files`]: { id: flyer.fileId },
    [`${CONTENT}/calendar`]: await firstPublic('events'),
    [`${CONTENT}/courses`]: { id: HIPAA_COURSE },
    [attempts]: (await foster.post(attempts, passingAttempt(foster))).body,
  });
  // The pass becomes the home's newest training, and gets its certificate a moment later.
  await eventually(() => foster.read(`${foster.home}/training/${rows[attempts].id}/certificate`));
}

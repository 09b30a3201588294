import { randomUUID } from 'node:crypto';
import { unlike } from '../examples';
import { files } from '../files';
import { done, example } from './scenes';
import { contentKinds, HIPAA_COURSE } from '@hearth/content-management-contract';
import { CONTENT, learningOf, passingAttempt, publish } from '../content';
import { eventually } from '../eventually';
import { everyone, signedIn } from './people';

export const rules = [
  [/^GET \/content-management\/(published|files|calendar|form-types)/, everyone],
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

const kindIn = ({ path }) => path.split('/')[3];

const besides = {
  events: { allDay: true },
  newsletters: { link: 'www.example.org' },
  courses: {
    questions: [
      { text: 'Is it private?', answers: [{ text: 'Yes', right: true }, { text: 'No' }] },
    ],
  },
};

const values = async (context) => ({
  ...(await example(contentKinds[kindIn(context)].fields, context, `${CONTENT}/edit`)),
  ...besides[kindIn(context)],
});

const published = async (context) => publish(context.who, kindIn(context), await values(context));

export const scenes = [
  [/\/files$/, () => ({ file: files.pdf })],
  [
    /^PUT .*\/edit\//,
    async (context) => ({
      id: randomUUID(),
      body: { ...(await values(context)), version: 0, publish: true },
    }),
  ],
  [/^DELETE /, async (context) => ({ id: (await published(context)).id, search: 'version=1' })],
  [
    /\/unpublish$/,
    async (context) => ({ id: (await published(context)).id, body: { version: 1 } }),
  ],
  [
    /\/restore$/,
    async (context) => {
      const { id, path } = await published(context);
      await done(context.who.put(path, { title: unlike(), version: 1, publish: false }));
      return { id, body: { version: 2, from: 1, publish: true } };
    },
  ],
  [
    /\/order\//,
    async (context) => {
      const { items } = await context.who.read(`${CONTENT}/edit/${kindIn(context)}?pageSize=200`);
      return { body: { ids: items.map(({ id }) => id).toReversed() } };
    },
  ],
  [
    /\/progress$/,
    ({ foster, sql }) => ({
      body: { courseId: HIPAA_COURSE, memberId: foster.session.memberId, step: 2 },
      happened: async () =>
        (await sql('SELECT FROM content_management.bookmarks WHERE step = 2')).length,
    }),
  ],
  [/\/attempts$/, ({ foster }) => ({ body: passingAttempt(foster) })],
];

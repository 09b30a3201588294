import Papa from 'papaparse';
import { changedRow, done, fresh, makeRoom, newRow, sectionNamed, example } from './scenes';
import { unlike } from '../examples';
import { randomUUID } from 'node:crypto';
import { files } from '../files';
import { caseworkers } from './people';

/** What every service that takes requests has alike. */
export const deskRules = [
  [/ \/[\w-]+\/sections\//, ['adminstaff', 'it', 'admin']],
  [/^POST .*{providerId}\/requests\/{id}\/read$/, [...caseworkers, 'foster']],
  [/ \/[\w-]+\/figures/, caseworkers],
  [/\/no-answer$|^GET \/[\w-]+\/conversations$/, caseworkers],
  [
    /^POST .*{providerId}\/(files|requests|requests\/{id}\/replies|.*\/messages)$/,
    [...caseworkers, 'foster'],
  ],
  [/^POST .*\/outcome$/, caseworkers],
];

export const upload = async (who, home) =>
  (await who.upload(`${home}/files`, 'a.pdf', files.pdf)).body.id;

/** Sends a request with an attachment to a service, and returns the home's path there. */
export async function addRequest({ foster, rows }, service, about) {
  const home = foster.home.replace('provider-records', service);
  const request = {
    ...about,
    id: randomUUID(),
    description: 'Hello',
    fileIds: [await upload(foster, home)],
  };
  rows[`${home}/requests`] = (await foster.post(`${home}/requests`, request)).body;
  return home;
}

const askedAbout = {
  'provider-records': { section: 'addresses' },
  children: { section: 'strengths' },
  forms: { section: 'mileage' },
  agreements: { section: 'agreements' },
};

const request = ({ service, childId }) =>
  fresh({
    ...askedAbout[service],
    childId: service === 'children' ? childId : undefined,
    kind: 'addition',
    description: 'Hello',
  });

const openRequest = async (context) =>
  (await done(context.foster.post(`${context.home}/requests`, request(context)))).id;

async function reopened(context) {
  const id = await openRequest(context);
  const path = `${context.home}/requests/${id}`;
  await done(context.field.post(`${path}/outcome`, fresh({ status: 'done' })));
  await done(context.foster.post(`${path}/replies`, fresh({ text: 'Thanks' })));
  return { id };
}

/** A file with one new row. A part's `ownLine` has what a section needs besides its required fields. */
async function sheet(context) {
  const section = sectionNamed(/sections\/([\w-]+)/.exec(context.path)[1]);
  const typed = Object.entries(section.fields).filter(([, { kind }]) => kind !== 'file');
  const row = await example(Object.fromEntries(typed), context);
  await makeRoom(context, section);
  const keyColumns = Object.fromEntries(section.key.map((name) => [name.replace(/Id$/, ''), '']));
  const isOwner = section.key.join() === 'number';
  const owner = section.owner ? { clientId: 'C-2001' } : { providerNumber: '900101' };
  const own = await context.part.ownLine?.(section, context);
  return Papa.unparse([
    { ...(!isOwner && owner), ...(!section.ownForms && keyColumns), ...row, ...own },
  ]);
}

export const deskScenes = [
  [/\/files$/, () => ({ file: files.pdf })],
  [/\/requests$/, (context) => ({ body: request(context) })],
  [
    /\/replies$/,
    async (context) => ({ id: await openRequest(context), body: fresh({ text: unlike() }) }),
  ],
  [
    /\/outcome$/,
    async (context) => ({ id: await openRequest(context), body: fresh({ status: 'done' }) }),
  ],
  [
    /\/read$/,
    async (context) => {
      const id = await openRequest(context);
      const { foster, field, who, home } = context;
      const other = who.session.id === foster.session.id ? field : foster;
      await done(other.post(`${home}/requests/${id}/replies`, fresh({ text: 'Yes' })));
      const isRead = async () => (await who.read(`${home}/requests/${id}`)).unreadCount === 0;
      return { id, happened: isRead };
    },
  ],
  [/^PUT .*\/no-answer$/, reopened],
  [
    /^DELETE .*\/no-answer$/,
    async (context) => {
      const { id } = await reopened(context);
      await done(context.field.put(`${context.home}/requests/${id}/no-answer`));
      return { id };
    },
  ],
  [
    /\/sections\/suggest/,
    () => ({
      file: 'providerNumber,pet,quantity\n900101,Hen,1',
      happened: ({ sections }) => sections.includes('pets'),
    }),
  ],
  [
    /\/import$/,
    async (context) => ({
      file: await sheet(context),
      happened: ({ saved, created }) => saved && created === 1,
    }),
  ],
  [
    /\/import\/undo$/,
    ({ earlier }) => ({
      body: { importId: earlier.id },
      happened: ({ last }) => last.undone.removed === 1,
    }),
  ],
];

/** Last, since they match any path. */
export const sectionScenes = [
  [/^POST /, newRow],
  [/^PATCH /, changedRow],
];

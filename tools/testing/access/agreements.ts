import { unlike } from '../examples';
import { files } from '../files';
import { newStay } from './children';
import { done, fresh } from './scenes';
import { awaitAgreement, signatureOf } from '../agreements';
import { day } from '../placing';
import { addRequest, deskRules, deskScenes, sectionScenes, upload } from './desks';
import { caseworkers, childReaders } from './people';

export const rules = [
  [/ \/agreements\/template/, ['adminstaff', 'admin']],
  [/\/sections\//, ['adminstaff', 'admin']],
  ...deskRules,
  [/\/(signature|rejection|paper-request)$/, ['foster']],
  [/\/work-queue$/, childReaders],
  [/^GET .*\/issue-choices$/, caseworkers],
  [/^GET /, [...childReaders, 'foster']],
  [/./, caseworkers],
];

export async function prepare(context) {
  const { portal, foster, admin, rows } = context;
  const home = await addRequest(context, 'agreements', { kind: 'addition', section: 'agreements' });
  const fileId = await upload(admin, home);
  const old = fresh({ child: 'Old Example', beginDate: '2020-01-01', fileId });
  rows[`${home}/old-agreements`] = (await admin.post(`${home}/old-agreements`, old)).body;

  const { id, path } = await awaitAgreement(foster, 'Sofía');
  const { memberId } = foster.session;
  await admin.post(`${path}/paper-copy`, fresh({ memberId, fileId, signedOn: day(0) }));
  await (await portal.as('field')).post(`${path}/acknowledgement`, fresh());
  rows[`${home}/agreements`] = { id };
}

/** The agreement that a new placement brings. */
async function issued(context) {
  const { child, id: placementId } = await newStay(context);
  const { name } = await context.admin.read(child.path);
  return { ...(await awaitAgreement(context.foster, name)), placementId };
}

const ofIssued = (bodyOf) => async (context) => {
  const agreement = await issued(context);
  return { id: agreement.id, body: await bodyOf(context, agreement) };
};

const paperCopy = async ({ who, home, foster }) =>
  fresh({ memberId: foster.session.memberId, fileId: await upload(who, home), signedOn: day(0) });

const template = () => ({ name: unlike(), text: '<p>Agreed</p>' });

export const scenes = [
  ...deskScenes,
  [
    /\/agreements$/,
    async (context) => {
      const { path, placementId } = await issued(context);
      await done(context.admin.post(`${path}/withdrawal`, fresh({ comment: 'No' })));
      return { body: fresh({ placementId }) };
    },
  ],
  [/\/paper-copy$/, ofIssued(paperCopy)],
  [/\/signature$/, ofIssued(({ foster }, agreement) => signatureOf(foster, agreement))],
  [
    /\/rejection$/,
    ofIssued(async ({ foster }, agreement) => ({
      ...(await signatureOf(foster, agreement)),
      consent: undefined,
      agree: undefined,
      comment: 'No',
    })),
  ],
  [/\/paper-request$/, ofIssued(() => undefined)],
  [/\/withdrawal$/, ofIssued(() => fresh({ comment: 'No' }))],
  [
    /\/acknowledgement$/,
    ofIssued(async ({ foster }, agreement) => {
      await done(foster.post(`${agreement.path}/signature`, await signatureOf(foster, agreement)));
      return fresh();
    }),
  ],
  [/\/verification$/, () => ({ file: files.pdf, happened: ({ match }) => match === null })],
  [/\/templates$/, () => ({ body: fresh(template()) })],
  [
    /\/templates\/{id}$/,
    async ({ who }) => {
      const first = fresh(template());
      await done(who.post('/agreements/templates', first));
      return { id: first.id, body: { version: 1, ...template() } };
    },
  ],
  [
    /\/template-preview$/,
    () => ({
      body: { text: '<p>Agreed</p>' },
      happened: (preview) => JSON.stringify(preview).includes('Agreed'),
    }),
  ],
  ...sectionScenes,
];

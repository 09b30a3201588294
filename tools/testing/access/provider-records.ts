import { providers } from '@hearth/provider-records-contract';
import { unlike } from '../examples';
import { files } from '../files';
import { addHome } from '../homes';
import { broadcast } from '../notices';
import * as applicants from './applicants';
import { done, example, fresh } from './scenes';
import * as applying from './applying';
import { addRequest, deskRules, deskScenes, sectionScenes, upload } from './desks';
import * as licensing from './licensing';
import * as requirements from './requirements';
import { caseworkers, families, readers } from './people';

export const rules = [
  ...applicants.rules,
  ...applying.rules,
  ...requirements.rules,
  ...licensing.rules,
  ...deskRules,
  [/\/availability$/, [...caseworkers, 'foster']],
  [/ \/provider-records\/(caseloads\/staff|broadcasts)/, caseworkers],
  [/\/mail-consent$/, ['foster']],
  [/ \/provider-records\/caseloads/, ['admin']],
  [/^GET \/provider-records\/(providers|work-queue)$/, readers],
  [/^GET \/provider-records\/level-of-care-definitions/, [...readers, ...families]],
  [/^GET \/provider-records\/providers\/{providerId}/, [...readers, 'foster']],
  [/^(POST|PATCH|PUT) \/provider-records\/(providers|level-of-care-definitions)/, caseworkers],
];

export const searches = [...applicants.searches, [/figures\//, () => 'figure=open-beds']];

export async function prepare(context) {
  const { foster, admin } = context;
  const [course] = (await admin.read(`${foster.home}/training`)).items;
  await admin.patch(`${foster.home}/training/${course.id}`, {
    version: 1,
    certificateId: await upload(admin, foster.home),
  });
  await applicants.prepare(context);
  await addRequest(context, 'provider-records', { kind: 'addition', section: 'addresses' });
  await licensing.prepare(context);
}

/** So long ago that the home stays with `field`. */
const LONG_AGO = { beginDate: '2001-01-01' };
const formerWorker = () => fresh({ name: unlike(), ...LONG_AGO });

export const ownLine = (section) =>
  section.name === 'workers' ? LONG_AGO : licensing.ownLine(section);

export const scenes = [
  ...applicants.scenes,
  ...applying.scenes,
  ...requirements.scenes,
  ...licensing.scenes,
  ...deskScenes,
  [/\/broadcasts$/, () => ({ body: fresh({ text: unlike() }) })],
  [/\/broadcasts\/audience$/, () => ({ body: {}, happened: ({ homes }) => homes })],
  [/\/broadcasts\/{id}\/withdrawal$/, async ({ who }) => ({ id: (await done(broadcast(who))).id })],
  [
    /\/mail-consent$/,
    async ({ admin, home }) => {
      await done(
        admin.patch(home, { version: (await admin.read(home)).version, emailConsentDate: null }),
      );
      return {};
    },
  ],
  [/{providerId}\/workers$/, () => ({ body: formerWorker() })],
  [
    /\/workers\/{id}$/,
    async ({ who, home }) => ({
      id: (await done(who.post(`${home}/workers`, formerWorker()))).id,
      body: { version: 1, endDate: '2002-01-01' },
    }),
  ],
  [/\/providers$/, async (context) => ({ body: fresh(await example(providers.fields, context)) })],
  [
    /{providerId}$/,
    async ({ who, home }) => ({
      body: { version: (await who.read(home)).version, name: unlike() },
    }),
  ],
  [
    /\/handover$/,
    async ({ admin, field }) => {
      const from = { name: unlike(), email: `${unlike()}@agency.example` };
      await (await addHome(admin)).add('workers', from);
      return { body: { from, toUserId: field.session.id } };
    },
  ],
  [
    /\/availability$/,
    async ({ who, home }) => {
      const { version, availability } = await who.read(home);
      return { body: { version, availability: availability === 'Open' ? 'Respite only' : 'Open' } };
    },
  ],
  [/\/level-of-care-definitions\/file$/, () => ({ file: files.pdf })],
  ...sectionScenes,
];

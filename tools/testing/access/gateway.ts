import { TOTP } from 'otpauth';
import { unlike } from '../examples';
import { DEMO_PASSWORD } from '../hearth';
import { day } from '../placing';
import { pushSubscription } from '../push-service';
import { rulesOf } from '../states';
import { newChild } from './children';
import { addPasskey, PasskeyDevice } from '../passkey-device';
import { done, fresh, picture } from './scenes';
import { randomUUID } from 'node:crypto';
import { files } from '../files';
import { caseworkers, everyone, families, readers, signedIn, staff } from './people';

export const rules = [
  [/ \/session\/(passkey|sso)/, everyone],
  [
    /^(POST \/(session|setup|password\/\w+|email\/confirm)|GET \/(portal|portal\/logo|health|mail\/server))$/,
    everyone,
  ],
  [
    /^((GET|DELETE) \/session|GET \/(session\/clock|lookups|state-rules|mail|demo\/mailbox))$| \/(account|notices)/,
    signedIn,
  ],
  [/ \/(settings|staff-users|sealed-cases|api-tokens|lookups|state-rules)/, ['admin']],
  [/ \/(team|colleagues|figures)/, caseworkers],
  [/ \/(saved-replies|conversations)/, caseworkers],
  [/own-device$/, families],
  [/^GET \/office$/, signedIn],
  [/^GET \/session\/reach$/, readers],
  [/ \/(audit|system)/, ['it', 'admin']],
  [
    /\/logins\/{id}\/(lock|unlock|temporary-password|two-step-reset)$/,
    ['adminstaff', 'it', 'admin'],
  ],
  [/\/logins| \/invitations(\/unsent)?$/, [...caseworkers, 'it']],
  [/^GET \/work-queue$/, staff],
  [/^GET \/providers\/{providerId}/, [...readers, 'foster']],
];

export const searches = [[/^GET \/mail$/, () => `about=${randomUUID()}`]];

export async function prepare({ foster, admin, rows }) {
  const logins = `/providers/${foster.session.providerId}/logins`;
  const [samuel] = (await admin.read(logins)).withoutLogin;
  rows[logins] = (
    await admin.post(logins, { id: randomUUID(), memberId: samuel.id, username: 'spare' })
  ).body;
  rows['/staff-users'] = (
    await admin.post('/staff-users', {
      id: randomUUID(),
      name: 'Spare',
      username: 'colleague',
      email: 'spare@agency.example',
      roles: ['ITStaff'],
    })
  ).body;
  await admin.upload('/settings/logo', 'logo.heic', files.heic, 'PUT');
}

const proof = { currentPassword: DEMO_PASSWORD };
const password = 'lantern-path-7';

async function twoStepCode(who) {
  const { secret } = await done(who.post('/account/two-step/secret', proof));
  return { code: new TOTP({ secret }).generate() };
}

async function withTwoStep({ who }) {
  await done(who.post('/account/two-step/on', await twoStepCode(who)));
  return { body: proof };
}

async function ownPasskey({ who }) {
  await addPasskey(who);
  return { id: (await who.read('/account/passkeys')).items.at(-1).id };
}

const person = () => ({
  name: 'Spare',
  username: unlike(),
  email: `${unlike()}@agency.example`,
  roles: ['ITStaff'],
});

/** The spare login of the path's kind, with these changes to its row. */
const spare =
  (changes, body) =>
  async ({ path, rows, sql, foster }) => {
    const { id } = rows[path.replace(/\/{id}.*/, '')];
    await sql(
      `UPDATE gateway.users spare SET password_hash = other.password_hash, email = spare.username || '@family.example' ${changes}
     FROM gateway.users other WHERE spare.id = $1 AND other.id = $2`,
      [id, foster.session.id],
    );
    return { id, body };
  };

async function failedJob({ sql }) {
  const id = randomUUID();
  await sql(
    `INSERT INTO shared.outbox (id, queue, payload, failures, stopped, last_error)
     VALUES ($1, 'mail', '{"to": "a@family.example", "subject": "A", "text": "B", "fileIds": []}', 1, 'refused', 'No')`,
    [id],
  );
  return { id };
}

async function unreadNotice({ who, sql }) {
  const id = randomUUID();
  await sql(
    `INSERT INTO shared.notices (id, user_id, kind, title, link, urgent, bulk) VALUES ($1, $2, 'reach', '{"text": "A"}', '/', false, false)`,
    [id, who.session.id],
  );
  return {
    id,
    happened: async () => !(await who.read('/notices/unread')).items.some((one) => one.id === id),
  };
}

const apiToken = () => fresh({ name: unlike(), permissions: ['homes:browse'], expiresOn: day(30) });

async function newAdult({ admin, foster }) {
  const member = fresh({
    name: unlike(),
    type: 'Foster Parent',
    email: `${unlike()}@family.example`,
  });
  return (await done(admin.post(`${foster.home}/household`, member))).id;
}

const away = ({ relief }) => ({
  firstDay: day(100),
  lastDay: day(101),
  coverId: relief.session.id,
});

const seal = async (context) =>
  fresh({
    of: 'child',
    number: (await newChild(context)).number,
    reason: 'In the news',
    staffIds: [context.admin.session.id],
  });

async function sealed(context) {
  const body = await seal(context);
  await done(context.admin.post('/sealed-cases', body));
  return { id: body.id };
}

const savedReply = () => ({ title: unlike(), text: 'Thank you' });

async function ownSavedReply({ who }) {
  const body = fresh(savedReply());
  await done(who.post('/saved-replies', body));
  return { id: body.id };
}

export const scenes = [
  [/^POST \/saved-replies$/, () => ({ body: fresh(savedReply()) })],
  [
    /^PUT \/saved-replies/,
    async (context) => ({
      ...(await ownSavedReply(context)),
      body: { version: 1, ...savedReply() },
    }),
  ],
  [/^DELETE \/saved-replies/, ownSavedReply],
  [
    /\/reply-promise$/,
    async ({ who }) => ({ body: { ...(await who.read('/settings/reply-promise')), replyDays: 3 } }),
  ],
  [
    /^PUT .*\/absence$/,
    async (context) => {
      const { id } = context.who.session;
      await done(context.who.send('DELETE', `/team/${id}/absence`));
      return { id, body: away(context) };
    },
  ],
  [
    /^DELETE .*\/absence$/,
    async (context) => {
      const { id } = context.who.session;
      await done(context.who.put(`/team/${id}/absence`, away(context)));
      return { id };
    },
  ],
  [/^POST \/sealed-cases$/, async (context) => ({ body: await seal(context) })],
  [
    /^PUT \/sealed-cases/,
    async (context) => ({
      ...(await sealed(context)),
      body: { version: 1, staffIds: [context.admin.session.id, context.adminstaff.session.id] },
    }),
  ],
  [/^DELETE \/sealed-cases/, sealed],
  [/own-device$/, () => ({ body: { ownDevice: true, ...proof } })],
  [/^DELETE \/(session|account\/devices)$/, () => ({})],
  [
    /\/devices\/{id}$/,
    async ({ who }) => ({ id: (await who.read('/account/devices')).items[0].id }),
  ],
  [/\/account\/password$/, () => ({ body: { ...proof, password } })],
  [
    /\/first-password$/,
    async ({ who, sql }) => {
      await sql(
        'UPDATE gateway.users SET must_change_password = true, temporary_password_at = now() WHERE id = $1',
        [who.session.id],
      );
      return { body: { password } };
    },
  ],
  [
    /\/security-question$/,
    ({ lookups }) => ({
      body: { ...proof, question: lookups.securityQuestions[0].value, answer: 'Rex' },
    }),
  ],
  [
    /\/account\/email$/,
    ({ sql }) => {
      const email = `${unlike()}@family.example`;
      return {
        body: { ...proof, email },
        happened: async () =>
          (await sql('SELECT FROM gateway.links WHERE email = $1', [email])).length,
      };
    },
  ],
  [
    /\/language$/,
    ({ who }) => ({
      body: { language: 'es' },
      happened: async () => (await who.read('/session')).language === 'es',
    }),
  ],
  [/\/reminders$/, () => ({ body: { unwanted: [] } })],
  [
    /^PUT .*\/push$/,
    ({ portal }) => ({
      body: pushSubscription(`${portal.settings.PUSH_SERVICES}/${randomUUID()}`).subscription,
    }),
  ],
  [/^DELETE .*\/(push|phone)$/, () => ({})],
  // This portal has no Twilio, so it can send no code.
  [/\/phone$/, () => ({ body: { number: '3165550142' }, status: 409 })],
  [/\/phone\/confirmation$/, () => ({ body: { code: '123456' }, status: 400 })],
  [
    /\/notices\/read$/,
    async (context) => {
      const { id, happened } = await unreadNotice(context);
      return { body: { throughId: id }, happened };
    },
  ],
  [/\/notices\/{id}\/read$/, unreadNotice],
  [/\/two-step\/secret$/, () => ({ body: proof, happened: ({ secret }) => secret })],
  [/\/two-step\/on$/, async ({ who }) => ({ body: await twoStepCode(who) })],
  [/\/two-step\/(recovery-codes|off)$/, withTwoStep],
  [
    /\/password-proof$/,
    () => ({
      body: { password: DEMO_PASSWORD, subjectId: randomUUID() },
      happened: (answer) => answer.proof,
    }),
  ],
  [/\/passkeys\/options$/, () => ({ body: proof, happened: ({ options }) => options.challenge })],
  [
    /\/passkeys$/,
    async ({ who }) => {
      const ceremony = await done(who.post('/account/passkeys/options', proof));
      return { body: { credential: new PasskeyDevice().make(ceremony) } };
    },
  ],
  [
    /^PUT .*\/passkeys\/{id}$/,
    async (context) => ({ ...(await ownPasskey(context)), body: { name: unlike() } }),
  ],
  [/^DELETE .*\/passkeys\/{id}$/, ownPasskey],
  [
    /\/passkey-proof\/options$/,
    () => ({ body: { subjectId: randomUUID() }, happened: ({ options }) => options.challenge }),
  ],
  [
    /\/passkey-proof$/,
    async ({ who }) => {
      const [device, subjectId] = [await addPasskey(who), randomUUID()];
      const ceremony = await done(who.post('/account/passkey-proof/options', { subjectId }));
      return {
        body: { subjectId, credential: device.show(ceremony) },
        happened: (answer) => answer.proof,
      };
    },
  ],
  [/\/sso-unlink$/, spare(`, sso_issuer = 'https://work.example', sso_subject = 'spare'`)],
  [
    /\/logins$/,
    async (context) => ({ body: fresh({ memberId: await newAdult(context), username: unlike() }) }),
  ],
  [
    /\/logins\/{id}$/,
    ({ path, rows }) => ({
      id: rows[path.replace('/{id}', '')].id,
      body: { version: 1, username: 'renamed' },
    }),
  ],
  [/\/settings\/color$/, () => ({ body: { color: '#1D4E89' } })],
  [
    /\/settings\/words$/,
    async ({ who }) => ({ body: { ...(await who.read('/settings/words')), stateAgency: 'DHS' } }),
  ],
  [
    /\/settings\/guide$/,
    async ({ sql }) => {
      await sql(`UPDATE shared.agency_settings SET guide_step = 'mail'`);
      return { body: { step: null } };
    },
  ],
  // The demo has its agency already.
  [/\/sample-agency$/, () => ({ status: 409 })],
  [/\/test-mail$/, () => ({})],
  [/\/staff-users$/, () => ({ body: fresh(person()) })],
  [/\/staff-users\/{id}$/, spare('', { version: 1, ...person() })],
  [
    /\/security-check$/,
    spare(`, security_question = 'Which?', security_answer_hash = other.password_hash`, {
      answer: 'Rex',
    }),
  ],
  [/\/unlock$/, spare(', locked = true')],
  [/\/two-step-reset$/, spare(', two_step = true')],
  [/\/(link|lock|temporary-password)$/, spare('')],
  [
    /\/invitations$/,
    async ({ who }) => ({ body: { ready: (await who.read('/invitations')).ready } }),
  ],
  [
    /^POST \/state-rules$/,
    async ({ who }) => {
      await who.send('DELETE', '/state-rules?state=TX');
      return { body: rulesOf('TX') };
    },
  ],
  [
    /^DELETE \/state-rules$/,
    async ({ who }) => {
      await who.post('/state-rules', rulesOf('NM'));
      return { search: 'state=NM' };
    },
  ],
  [
    /^DELETE \/state-rules\/earlier$/,
    async ({ who }) => {
      const [rules] = (await who.read('/state-rules')).items;
      const changedOn = '2020-01-01';
      await who.put('/state-rules', {
        ...rules,
        trainingHours: rules.trainingHours + 1,
        changedOn,
      });
      return { search: `state=${rules.state}&rule=trainingHours&changedOn=${changedOn}` };
    },
  ],
  [
    /\/state-rules$/,
    async ({ who }) => ({
      body: { ...(await who.read('/state-rules')).items[0], trainingHours: 99 },
    }),
  ],
  [/^POST \/lookups$/, () => ({ body: { list: 'races', value: unlike() } })],
  [
    /^PATCH \/lookups$/,
    ({ lookups }) => ({
      body: { list: 'races', value: lookups.races.at(-1).value, retired: true },
    }),
  ],
  [
    /\/settings$/,
    async ({ who }) => ({ body: { ...(await who.read('/settings')), name: unlike() } }),
  ],
  [/^PUT \/settings\/logo$/, async () => ({ file: await picture() })],
  [
    /^DELETE \/settings\/logo$/,
    async ({ who }) =>
      done(who.upload('/settings/logo', 'logo', await picture(), 'PUT')).then(() => ({})),
  ],
  [/\/system\/jobs\//, failedJob],
  [/\/api-tokens$/, () => ({ body: apiToken() })],
  [/\/revoke$/, async ({ who }) => ({ id: (await done(who.post('/api-tokens', apiToken()))).id })],
];

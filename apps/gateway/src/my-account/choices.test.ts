import { randomUUID } from 'node:crypto';
import { awaitAgreement, borrowPortal, outboxSettled, placeWith } from '@hearth/testing';

const GRACE = 'grace.okafor@family.example';
const DANA = 'dana.whitfield@agency.example';

let portal, mail, foster, field;
beforeEach(async () => {
  portal = await borrowPortal();
  mail = portal.mail;
  [foster, field] = [await portal.as('foster'), await portal.as('field')];
});
afterEach(() => portal.stop());

const turnOff = (who, ...unwanted) => who.put('/account/reminders', { unwanted });

/** The subjects that came to an address while this was done, once nothing is left to send. */
async function mailedTo(address, act) {
  await outboxSettled(portal, []);
  const before = mail.received.length;
  await act();
  await outboxSettled(portal, []);
  return mail.received
    .slice(before)
    .filter(({ to }) => to === address)
    .map(({ subject }) => subject.replace(/\b[A-Z]+-\d+/, '#'))
    .toSorted();
}

async function askAndAnswer() {
  const id = randomUUID();
  await foster.post(`${foster.home}/requests`, { id, kind: 'message', description: 'A question' });
  await field.post(`${foster.home}/requests/${id}/replies`, { id: randomUUID(), text: 'Yes' });
}

const sendResetLink = () => foster.post('/password/forgot', { email: GRACE });

async function everything() {
  await askAndAnswer();
  await placeWith(portal, foster, 'Wren');
  await awaitAgreement(foster, 'Wren');
  await sendResetLink();
  await mail.awaited(GRACE, 'SFM');
}

const ALWAYS = ['Placement agreement # is ready to sign', 'Reset your password for the SFM portal'];

describe('reminders', () => {
  test('a family that has chosen nothing gets every kind', async () => {
    expect(await foster.read('/account/reminders')).toMatchObject({
      unwanted: [],
      homeAgrees: true,
    });
    expect(await mailedTo(GRACE, everything)).toEqual(
      ['A child has been placed with you', 'Dana answered you', ...ALWAYS].toSorted(),
    );
  });

  test('a kind that is turned off is not sent, and the others are', async () => {
    await turnOff(foster, 'placements', 'agreements');
    expect((await foster.read('/account/reminders')).unwanted).toEqual([
      'placements',
      'agreements',
    ]);
    expect(await mailedTo(GRACE, everything)).toEqual(['Dana answered you', ...ALWAYS].toSorted());
  });

  test('a home that has not agreed to email gets only security and signing notices', async () => {
    const { version } = await field.read(foster.home);
    await field.patch(foster.home, { version, emailConsentDate: null });
    expect((await foster.read('/account/reminders')).homeAgrees).toBe(false);
    expect(await mailedTo(GRACE, everything)).toEqual(ALWAYS);
  });

  test("a worker's choice is their own, and can be taken back", async () => {
    await turnOff(field, 'requests');
    expect(await mailedTo(DANA, askAndAnswer)).toEqual([]);
    expect(mail.about('answered you').at(-1).to).toBe(GRACE);
    await turnOff(field);
    expect(await mailedTo(DANA, askAndAnswer)).toEqual(['New message #: Okafor, Grace & Samuel']);
  });

  test("what must be sent, and another role's kinds, cannot be turned off", async () => {
    for (const [who, kind] of [
      [foster, 'security'],
      [foster, 'signing'],
      [foster, 'late-answers'],
      [foster, 'postcards'],
      [field, 'incidents'],
      [await portal.as('editor'), 'requests'],
    ]) {
      expect([kind, (await turnOff(who, kind)).status]).toEqual([kind, 400]);
      expect((await who.read('/account/reminders')).unwanted).toEqual([]);
    }
  });
});

describe('language', () => {
  test('it is kept with the account, and its mail is in it to the last line', async () => {
    expect(foster.session.language).toBeNull();
    expect((await foster.put('/account/language', { language: 'fr' })).status).toBe(400);
    await foster.put('/account/language', { language: 'es' });
    expect((await foster.read('/session')).language).toBe('es');

    expect(await mailedTo(GRACE, everything)).toEqual([
      'Dana le respondió',
      'El acuerdo de colocación # está listo para firmar',
      'Restablezca su contraseña del portal de SFM',
      'Se colocó a un niño con usted',
    ]);
    expect((await mail.awaited(GRACE, 'Se colocó')).text.trim().split('\n\n')).toEqual([
      'Los medicamentos, las condiciones y el equipo del caso del niño están en el portal.',
      `${portal.url}/currentchildren/children`,
      'Responda en el portal, no por correo electrónico. Para hablar con alguien de SFM, llame al 1-888-732-4673.',
    ]);
    expect(mail.about('New message').at(-1).to).toBe(DANA);
  });

  test('an invitation is in both languages, with one link', async () => {
    const logins = `/providers/${foster.session.providerId}/logins`;
    const [{ id: memberId }] = (await field.read(logins)).withoutLogin;
    const email = 'samuel@family.example';
    await field.post(logins, { id: randomUUID(), memberId, username: 'samuel', email });
    const { subject, text } = await mail.awaited(email, 'invitation');
    expect(subject).toBe('Your invitation to the SFM portal / Su invitación al portal de SFM');
    for (const words of ['Your username is samuel.', 'Su nombre de usuario es samuel.', 'llame al'])
      expect(text).toContain(words);
    expect(text.match(/http\S+/g)).toHaveLength(1);
  });
});

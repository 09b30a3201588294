import { randomUUID } from 'node:crypto';
import { button, expect, heading, test } from './fixtures';
import { oldPaths } from './old-paths';
import { follow } from './soundness';

const firstId = async (client, list, wanted = () => true) =>
  (await client.read(list)).items.find(wanted).id;

/** For each person: what must be set up first. It gives the values for the `{names}` in their paths. */
const preparations = {
  async visitor(portal) {
    const { email } = (await portal.as('foster')).session;
    await portal.visitor().post('/password/forgot', { email });
    return { token: (await portal.mail.linkTo(email, 'Reset')).split('/').at(-1) };
  },

  async kinship(portal, page) {
    const { providerId, id } = (await portal.as('kinship')).session;
    const it = await portal.as('it');
    const { body } = await it.post(`/providers/${providerId}/logins/${id}/temporary-password`);
    await page.request.post('/api/session', { data: { login: 'kinship', ...body } });
  },

  async foster(portal) {
    const foster = await portal.as('foster');
    const at = (service, list) => `/${service}/providers/${foster.session.providerId}/${list}`;
    const sent = (kind) => firstId(foster, at('forms', kind), ({ reference }) => reference);
    async function draft(kind) {
      const id = randomUUID();
      const body = { version: 0, writer: randomUUID(), typed: {} };
      expect((await foster.put(at('forms', `${kind}/${id}/draft`), body)).status).toBe(200);
      return id;
    }
    return {
      previousChild: await firstId(foster, at('children', 'previous-children')),
      incident: await sent('incidents'),
      assessment: await sent('assessments'),
      log: await sent('daily-logs'),
      claim: await sent('mileage'),
      assessmentDraft: await draft('assessments'),
      logDraft: await draft('daily-logs'),
      statement: await firstId(foster, at('forms', 'statements')),
      agreement: await firstId(foster, at('agreements', 'agreements')),
    };
  },

  async field(portal) {
    const kinship = await portal.as('kinship');
    const home = kinship.session.providerId;
    const agreements = `/agreements/providers/${home}/agreements`;
    return {
      home,
      signedAgreement: await firstId(kinship, agreements, ({ status }) => status === 'signed'),
    };
  },
};

/** Once they have done their work, these go back to the list. */
const PASSING = /^\/print\/placementagreement(Download|Print)/;

test('the list has each of the 113 old paths once', () => {
  const paths = Object.values(oldPaths)
    .flatMap(Object.keys)
    .map((address) => address.split('?')[0]);
  expect(paths).toHaveLength(113);
  expect(new Set(paths).size).toBe(113);
});

for (const [who, screens] of Object.entries(oldPaths)) {
  test(`each old path shows its screen: ${who}`, async ({ open, portal }) => {
    const page = await open(who === 'visitor' ? null : who);
    const values = await preparations[who]?.(portal, page);
    // A browser without a window has no print dialog to close.
    await page.addInitScript(() => {
      window.print = () => window.dispatchEvent(new Event('afterprint'));
    });
    const failures = page.getByRole('alert').or(button(page, 'Try again'));

    for (const [address, title] of Object.entries(screens)) {
      await test.step(address, async () => {
        const path = address.replace(/{(\w+)}/g, (_, name) => values[name]);
        const download = /download\b/i.test(address) && page.waitForEvent('download');
        await follow(page, path);
        await expect(heading(page)).toHaveText(title);
        await page.waitForFunction(() => !document.querySelector('[role=progressbar]'));
        if (download) expect((await download).suggestedFilename()).toMatch(/\.pdf$/);
        expect(await failures.allTextContents()).toEqual([]);
        expect(new URL(page.url()).pathname).toBe(
          PASSING.test(path) ? '/placementagreement' : path.split('?')[0],
        );
      });
    }
  });
}

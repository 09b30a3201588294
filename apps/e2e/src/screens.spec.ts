import { readFileSync } from 'node:fs';
import { button, DESKTOP, expect, expectSound, field, file, link, PHONE, test } from './fixtures';

const ofVisitors = [
  '/',
  '/landingmain',
  '/setup/token',
  '/forgot',
  '/whoweare',
  '/form/fosterparentreferalform',
  '/forms/public/powerofyou',
  '/nowhere',
];
const ofStaff = [
  '/workqueue',
  '/workqueue?scope=all',
  '/myhomes',
  '/myhomes?form=add',
  '/staff',
  '/import',
  '/demo/mailbox',
];
const ofHomes = [
  '/myprofile',
  '/myprofile/update',
  '/accountinformation',
  '/activitylog',
  '/address',
  '/attachdocuments',
  '/leastdesiredcondition',
  '/levelofcare',
  '/levelofcare/update',
  '/licenseexception',
  '/licenseexception?tab=exceptions',
  '/myhousehold',
  '/myhousehold?tab=children',
  '/myhousehold?tab=pets',
  '/myrequests',
  '/preference',
  '/school',
  '/secure/myworker',
  '/sfcsoffice',
  '/sfcsworker',
  '/training',
  '/training?form=addition',
];

async function visit(page, paths, provider) {
  for (const path of paths) {
    await page.goto(
      provider ? `${path}${path.includes('?') ? '&' : '?'}provider=${provider}` : path,
    );
    await expectSound(page);
  }
}

test('every path of the route table is visited here', () => {
  const table = readFileSync(
    new URL('../../shell/src/routes/route-table.ts', import.meta.url),
    'utf8',
  );
  const paths = [...table.matchAll(/^ {2}'(\/.*?)':/gm)].map(([, path]) => path.replace(':', ''));
  expect(paths).toContain('/myprofile');
  expect([...ofVisitors, ...ofStaff, ...ofHomes]).toEqual(expect.arrayContaining(paths));
});

for (const width of [PHONE, DESKTOP]) {
  test.describe(`at ${width} px, axe finds nothing and nothing scrolls sideways`, () => {
    test('for a visitor', async ({ open }) => visit(await open(null, width), ofVisitors));

    test('for a family', async ({ open }) => {
      const page = await open('foster', width);
      await visit(page, [...ofHomes, '/workqueue', '/myrequests']);
      await link(page, 'R-1002').click();
      await expect(field(page, 'Write a reply')).toBeVisible();
      await expectSound(page);

      await page.goto('/training?form=addition');
      await button(page, 'Submit').click();
      await expect(page.getByText('License number is mandatory')).toBeVisible();
      await expectSound(page);

      await page.goto('/attachdocuments');
      await button(page, /View or download.*License/).click();
      await expect(page.getByRole('img', { name: 'Page 1' })).toBeVisible();
      await expectSound(page);
    });

    test('for staff', async ({ open, portal }) => {
      const page = await open('admin', width);
      await visit(
        page,
        [...ofHomes, '/training?form=add'],
        (await portal.as('foster')).session.providerId,
      );
      await visit(page, ofStaff);
      await page.goto('/import');
      await field(page, 'File').setInputFiles(
        file('homes.csv', 'number,name,type,state,size\n1,A,Hotel,KS,2'),
      );
      await expect(page.getByText('Nothing was imported')).toBeVisible();
      await expectSound(page);
    });

    test('for a home with next to nothing on record', async ({ open, portal }) => {
      const [{ id }] = (
        await (await portal.as('it')).read('/provider-records/providers?search=yoder')
      ).items;
      const page = await open('it', width);
      await visit(page, ['/myprofile', '/myrequests', '/training', '/levelofcare'], id);
      await expect(page.getByText('No data available for this provider')).toBeVisible();
    });
  });
}

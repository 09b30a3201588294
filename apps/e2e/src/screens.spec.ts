import { readFileSync } from 'node:fs';
import { childTabs } from '@hearth/contracts';
import { button, expect, field, file, link, test } from './fixtures';
import { expectSound, follow } from './soundness';

/** Who opens what. Staff carry the home of `foster` in the paths that have an @. */
const tours = {
  'a visitor': [
    null,
    [
      '/',
      '/landingmain',
      '/setup/token',
      '/forgot',
      '/reset-password/token',
      '/confirm-email/token',
      '/whoweare',
      '/form/fosterparentreferalform',
      '/forms/public/powerofyou',
    ],
  ],
  "a family's own records": [
    'foster',
    [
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
      '/workqueue',
    ],
  ],
  "a family's children and login": [
    'foster',
    [
      ...childTabs.map(({ path }) => path),
      '/currentchildren/medication?form=addition',
      '/previouschildren/index',
      '/previouschildren/view',
      '/previouschildren/update',
      '/secure/placementSearch',
      '/accountmanage',
      '/accountmanage?tab=question',
      '/accountmanage?tab=email',
      '/accountmanage?tab=two-step',
      '/accountmanage?tab=devices',
    ],
  ],
  forms: [
    'foster',
    [
      '/form/formindex',
      '/criticalunusualincident',
      '/immidiateassesment',
      '/lodes',
      '/lodes?tab=month',
      '/form/criticalunusualincidentform',
      '/form/immidiateassesmentform',
      '/form/logofdailyevents',
    ],
  ],
  'staff at work': [
    'admin',
    [
      '/workqueue?scope=all',
      '/myhomes',
      '/myhomes?form=add',
      '/staff',
      '/import',
      '/demo/mailbox',
      '/children',
      '/children/place',
      '/children/emergency',
      '/myprofile?@',
      '/training?@',
      '/training?form=add&@',
      '/levelofcare?@',
      '/currentchildren/children?@',
      '/currentchildren/placementhistory?@',
      '/currentchildren/caseteam?@',
    ],
  ],
  administration: [
    'admin',
    [
      '/managementcenter/provider',
      '/managementcenter/provider?tab=invite',
      '/managementcenter/createprovider?@',
      '/managementcenter/edit?@',
      '/managementcenter/resetpassword?@',
      '/admin/staff',
      '/admin/staff?form=add',
      '/admin/caseloads',
      '/admin/settings',
      '/admin/settings?tab=lists',
      '/admin/settings?tab=states',
      '/admin/audit',
      '/admin/system',
      '/enforce-two-step',
    ],
  ],
};

/** Without a form's id, each of these offers its list. */
const needingAnId = {
  'Incident reports': ['/print/criticalunusualform', '/download/criticalunusualform'],
  'Immediate assessments': [
    '/print/immidiateassesmentform',
    '/print/immidiateassesment',
    '/download/immidiateassesment',
    '/form/ImmidiateAssesmentEdit',
  ],
  'Daily logs': [
    '/print/lodesform',
    '/print/logofdailyevents',
    '/download/logofdailyevents',
    '/form/logofdailyevents-edit',
  ],
};

/** This needs a state that a journey sets up, and is checked there. */
const inJourneys = ['/enforce-password-change'];

test('an old bookmark of a print or edit page offers the list to pick from', async ({ open }) => {
  const page = await open('foster');
  for (const [title, paths] of Object.entries(needingAnId)) {
    for (const path of paths) {
      await follow(page, path.toUpperCase());
      await expect(page.getByRole('table', { name: title })).toBeVisible();
    }
  }
});

test('every path of the route table is visited here', () => {
  const table = readFileSync(
    new URL('../../shell/src/routes/route-table.ts', import.meta.url),
    'utf8',
  );
  const paths = [...table.matchAll(/^ {2}'(\/.*?)':/gm)].map(([, path]) => path.replace(':', ''));
  const visited = Object.values(tours).flatMap(([, tour]) =>
    tour.map((path) => path.split('?')[0]),
  );
  expect(paths).toContain('/myprofile');
  expect(
    paths.filter((path) => ![...visited, ...Object.values(needingAnId).flat()].includes(path)),
  ).toEqual(inJourneys);
});

test.describe('at 360 and 1280 px, axe finds nothing and nothing scrolls sideways', () => {
  for (const [name, [login, paths]] of Object.entries(tours)) {
    test(name, async ({ open, portal }) => {
      const { providerId } = (await portal.as('foster')).session;
      const page = await open(login);
      for (const path of paths) {
        await follow(page, path.replace('@', `provider=${providerId}`));
        await expectSound(page);
      }
    });
  }

  test('a thread, a form with errors and the document viewer', async ({ open }) => {
    const page = await open('foster');
    await follow(page, '/myrequests');
    await link(page, 'R-1002').click();
    await expect(field(page, 'Write a reply')).toBeVisible();
    await expectSound(page);

    await follow(page, '/training?form=addition');
    await button(page, 'Submit').click();
    await expect(page.getByText('License number is mandatory')).toBeVisible();
    await expectSound(page);

    await follow(page, '/attachdocuments');
    await button(page, /View or download.*License/).click();
    await expect(page.getByRole('img', { name: 'Page 1' })).toBeVisible();
    await expectSound(page);
  });

  test('a refused import, and a home with next to nothing on record', async ({ open, portal }) => {
    const page = await open('it');
    await follow(page, '/import');
    await field(page, 'File').setInputFiles(
      file('homes.csv', 'number,name,type,state,size\n1,A,Hotel,KS,2'),
    );
    await expect(page.getByText('Nothing was imported')).toBeVisible();
    await expectSound(page);

    const [{ id }] = (
      await (await portal.as('it')).read('/provider-records/providers?search=yoder')
    ).items;
    for (const path of ['/myprofile', '/currentchildren/children', '/levelofcare']) {
      await follow(page, `${path}?provider=${id}`);
      await expectSound(page);
    }
    await expect(page.getByText('No data available for this provider')).toBeVisible();
  });
});

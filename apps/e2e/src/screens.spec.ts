import { readdirSync, readFileSync } from 'node:fs';
import { button, expect, field, file, link, PHONE, test } from './fixtures';
import { expectSound, follow, isSettled } from './soundness';
import { needingAnId, tours } from './tours';

/** This needs a state that a journey sets up, and is checked there. */
const inJourneys = ['/onlinetraining/step', '/enforce-password-change'];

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
  const folder = new URL('../../shell/src/routes/domains/', import.meta.url);
  const table = readdirSync(folder)
    .map((name) => readFileSync(new URL(name, folder), 'utf8'))
    .join('');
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
    await page.getByLabel('License number', { exact: true }).clear();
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
    await follow(page, '/import?section=providers');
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

test("at 200% on a phone, by zoom or by text size, a family's screens and shortcuts still fit", async ({
  open,
}) => {
  const page = await open('foster', PHONE);
  const paths = Object.values(tours).flatMap(([login, tour]) => (login === 'foster' ? tour : []));
  const overhang = (textSize) => {
    document.documentElement.style.fontSize = textSize;
    const { right } = document
      .querySelector('nav[aria-label=Shortcuts] > button')
      .getBoundingClientRect();
    return Math.max(right, document.documentElement.scrollWidth) - window.innerWidth;
  };
  for (const path of paths) {
    await follow(page, path);
    await page.waitForFunction(isSettled);
    for (const [width, textSize] of [
      [PHONE / 2, '100%'],
      [PHONE, '200%'],
    ]) {
      await page.setViewportSize({ width, height: 760 });
      expect
        .soft(await page.evaluate(overhang, textSize), `${path} at ${width} px`)
        .toBeLessThan(1);
    }
  }
});

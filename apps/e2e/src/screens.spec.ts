import { spanish } from '@hearth/domains/spanish';
import { button, expect, expectOfImport, field, file, link, PHONE, test } from './fixtures';
import { expectSound, follow } from './soundness';
import { needingAnId, tours } from './tours';

test('an old bookmark of a print or edit page offers the list to pick from', async ({ open }) => {
  const page = await open('foster');
  for (const [title, paths] of Object.entries(needingAnId)) {
    for (const path of paths) {
      await follow(page, path.toUpperCase());
      await expect(page.getByRole('table', { name: title })).toBeVisible();
    }
  }
});

test('a page is dark before any script has run, follows the device, and prints on white', async ({
  open,
}) => {
  const page = await open(null, PHONE, { colorScheme: 'dark' });
  await page.route(/\.js\b/, (route) => route.abort());
  await page.goto('/');
  const body = page.locator('body');
  await expect(body).toHaveCSS('background-color', 'rgb(18, 23, 23)');
  await page.emulateMedia({ media: 'print' });
  await expect(body).toHaveCSS('color', 'rgb(31, 42, 42)');
  await page.emulateMedia({ media: 'screen', colorScheme: 'light' });
  await expect(body).toHaveCSS('background-color', 'rgb(250, 247, 242)');
});

function textsShown() {
  const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (nodes.nextNode()) {
    const { parentElement, data } = nodes.currentNode;
    if (parentElement.closest('[lang]').lang === 'es') texts.push(data.trim());
  }
  return texts;
}

/** One of our texts that went around `t`, or a date. */
const isEnglish = (text) =>
  (spanish[text] ?? text) !== text || /\b[A-Z][a-z]{2} \d+, \d{4}/.test(text);

const SHORTCUTS = `nav[aria-label="${spanish.Shortcuts}"] > :last-child`;

/** How far the page and its shortcuts reach past the window. */
function overhang([textSize, shortcuts]) {
  document.documentElement.style.fontSize = textSize;
  const { right } = document.querySelector(shortcuts).getBoundingClientRect();
  const over = Math.max(right, document.documentElement.scrollWidth) - window.innerWidth;
  document.documentElement.style.fontSize = '';
  return over;
}

/** At 200% on a phone, by zoom and by text size. */
async function expectToFitEnlarged(page) {
  for (const [width, textSize] of [
    [PHONE / 2, '100%'],
    [PHONE, '200%'],
  ]) {
    await page.setViewportSize({ width, height: 760 });
    await page.locator(SHORTCUTS).waitFor();
    expect
      .soft(await page.evaluate(overhang, [textSize, SHORTCUTS]), `${page.url()} at ${width} px`)
      .toBeLessThan(1);
  }
}

function readInSpanish() {
  localStorage.setItem('language', 'es');
  window.untranslated = new Set();
  window.addEventListener('untranslated', ({ detail }) => window.untranslated.add(detail));
}

// Each screen is opened once. Visitors and families get theirs in Spanish, whose words are the longer ones.
test.describe('at 360 and 1280 px, axe finds nothing and nothing scrolls sideways', () => {
  for (const [name, [login, paths]] of Object.entries(tours)) {
    test(name, async ({ open, portal }) => {
      const { providerId } = (await portal.as('foster')).session;
      const page = await open(login, PHONE);
      const inSpanish = !login || login === 'foster';
      if (inSpanish) await page.addInitScript(readInSpanish);
      for (const path of paths) {
        await follow(
          page,
          path.replace('@', `provider=${providerId}`),
          inSpanish ? spanish['Page not found'] : undefined,
        );
        await expectSound(page);
        if (login === 'foster') await expectToFitEnlarged(page);
        if (inSpanish)
          expect.soft((await page.evaluate(textsShown)).filter(isEnglish), path).toEqual([]);
      }
      if (inSpanish) expect(await page.evaluate(() => [...window.untranslated])).toEqual([]);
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
    await expectOfImport(page.getByText('Nothing was imported')).toBeVisible();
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

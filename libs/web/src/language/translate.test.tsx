import { fieldSchema, notingPhrases, phrasedIssue } from '@hearth/contracts';
import spanish from '@hearth/contracts/spanish';
import { answerKit } from '../domains/answers';
import { readableHeading } from '../sections/values';
import { formatDay } from './format';
import { retold, showIn, t, tell } from './translate';

answerKit({ loadSpanish: async () => ({ ...spanish, Billing: 'Facturación', White: 'Blanca' }) });
afterEach(() => showIn('en'));

test('one English word can have two translations', async () => {
  expect([t('Open'), t('Open', { context: 'request' })]).toEqual(['Open', 'Open']);
  await showIn('es');
  expect([t('Open'), t('Open', { context: 'request' })]).toEqual(['Abrir', 'Abierta']);
});

test('dates, and a refusal with a number in it, follow the language', async () => {
  await showIn('es');
  expect(formatDay('2026-01-05')).toBe('5 ene 2026');
  const [issue] = fieldSchema({ kind: 'number', min: 1, max: 15 }).safeParse(16).error.issues;
  expect(issue.message).toBe('Enter a number from 1 to 15');
  expect(tell(phrasedIssue(issue))).toBe('Escriba un número del 1 al 15');
});

test('list entries are translated, and a name that reads like one is not', async () => {
  await showIn('es');
  const server = notingPhrases();
  const texts = [
    server.t('{{entries, terms}}', { entries: ['Billing', 'White'] }),
    'White',
    'constructor',
  ];
  server.t('{{date, day}}', { date: '2020-01-01' });
  const phrases = server.phrasesIn(texts);
  expect(Object.keys(phrases)).toEqual(['Billing, White']);
  expect(texts.map((text) => retold(text, phrases))).toEqual([
    'Facturación, Blanca',
    'White',
    'constructor',
  ]);
  const headedBy = (kind) => ({ fields: { first: { kind } }, heading: ['first'] });
  expect(readableHeading(headedBy('lookup'), 'Billing, 2 May St')).toBe('Facturación, 2 May St');
  expect(readableHeading(headedBy('text'), 'White, May')).toBe('White, May');
});

test('the last language that was asked for is the one that shows', async () => {
  await Promise.all([showIn('es'), showIn('en')]);
  expect([document.documentElement.lang, t('Save')]).toEqual(['en', 'Save']);
});

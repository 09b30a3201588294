import { addresses, providers } from '@hearth/provider-records-contract';
import { readableHeading } from '../sections/values';
import { formatDay, withDatesRead } from './format';
import { showIn, t, terms } from './translate';

afterEach(() => showIn('en'));

test('one English word can have two translations', async () => {
  expect([t('Open'), t('Open', { context: 'request' })]).toEqual(['Open', 'Open']);
  await showIn('es');
  expect([t('Open'), t('Open', { context: 'request' })]).toEqual(['Abrir', 'Abierta']);
});

test('dates, and a refusal with a number in it, follow the language', async () => {
  await showIn('es');
  expect(formatDay('2026-01-05')).toBe('5 ene 2026');
  expect(withDatesRead('Dec 14, 2026 and Feb 31, 2026')).toBe('14 dic 2026 and Feb 31, 2026');
  expect(t('Enter a number from 1 to 15')).toBe('Escriba un número del 1 al 15');
});

test('list entries are translated, and a name that reads like one is not', async () => {
  await showIn('es');
  expect(terms('Aggression, Police contact')).toBe('Agresión, Contacto con la policía');
  expect(terms('White, Ann')).toBe('White, Ann');
  expect(readableHeading(addresses, 'Billing, 2 May St')).toBe('Facturación, 2 May St');
  expect(readableHeading(providers, 'White, May')).toBe('White, May');
});

test('the last language that was asked for is the one that shows', async () => {
  await Promise.all([showIn('es'), showIn('en')]);
  expect([document.documentElement.lang, t('Save')]).toEqual(['en', 'Save']);
});

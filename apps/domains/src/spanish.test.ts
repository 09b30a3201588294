import { readdirSync, readFileSync } from 'node:fs';
import { translator } from '@hearth/contracts';
import { spanish } from './spanish';

test('the catalogs hold screens, fields, refusals, to-dos, mail and default lists', () => {
  expect(Object.keys(spanish)).toEqual(
    expect.arrayContaining([
      'Forgot your password?',
      'Agreed to agency email on',
      'household member',
      'We could not find that.',
      '{{number}} ends {{date, day}}',
      'A child has been placed with you',
      'Being told no',
    ]),
  );
});

test('a text that several domains use has one translation', () => {
  const entries = readdirSync('apps', { recursive: true })
    .filter((path) => path.endsWith('spanish.json'))
    .flatMap((path) => Object.entries(JSON.parse(readFileSync(`apps/${path}`, 'utf8'))));
  expect(entries.length).toBeGreaterThan(1000);
  expect(entries.filter(([english, text]) => spanish[english] !== text)).toEqual([]);
});

test('a translation has the placeholders of its English', () => {
  const placeholders = (text) => String(text.match(/\{\{.*?\}\}/g)?.toSorted());
  expect(
    Object.entries(spanish).filter(
      ([english, text]) => placeholders(english) !== placeholders(text),
    ),
  ).toEqual([]);
});

const t = translator('es', spanish);

test('labels, nouns, lists and dates inside a sentence are translated with it', () => {
  expect(t('This cannot be before the {{other, lower}}', { other: 'Begin date' })).toBe(
    'Esto no puede ser anterior al campo “fecha de inicio”',
  );
  expect(t('The placement began on {{date, day}}', { date: '2026-12-31' })).toBe(
    'La colocación comenzó el 31 dic 2026',
  );
  expect(t('Add {{noun, term}}', { noun: 'pet' })).toBe('Agregar mascota');
  expect(t('{{entries, terms}}', { entries: ['Aggression', 'Ours, too'] })).toBe(
    'Agresión; Ours, too',
  );
});

test('what a person typed stays as it is', () => {
  expect(t('Hello {{name}},', { name: 'Other {{name}} $& $t(Save)' })).toBe(
    'Hola, Other {{name}} $& $t(Save):',
  );
  expect(t('{{a}} {{b}}', { a: '{{b}}', b: 'x' })).toBe('{{b}} x');
  expect(t('{{entry, term}}', { entry: 'constructor' })).toBe('constructor');
  expect(t('{{entry, term}}', { entry: '$t(Save) {{entry}}' })).toBe('$t(Save) {{entry}}');
});

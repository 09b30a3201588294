import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fill, PLACEHOLDER, translator } from '@hearth/contracts';
import { spanish, unfill } from '@hearth/contracts/spanish';
import { findEnglish } from '@hearth/testing/english';

const { texts, filled, glued } = findEnglish();
const folder = 'libs/contracts/src/language/spanish';
const keysUnder = (path) =>
  readdirSync(path, { recursive: true })
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => Object.keys(JSON.parse(readFileSync(join(path, name), 'utf8'))));
const t = translator('es', spanish);

test('the search finds screens, fields, refusals, to-dos, mail and default lists', () => {
  expect([...texts.keys()]).toEqual(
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

test('every text has its Spanish', () => {
  expect(Object.fromEntries([...texts].filter(([english]) => !spanish[english]))).toEqual({});
});

test('no Spanish is left over from a text that is gone, and none is given twice', () => {
  const keys = keysUnder(folder);
  expect(keys.filter((english) => !texts.has(english))).toEqual([]);
  expect(keys.filter((english, index) => keys.indexOf(english) < index)).toEqual([]);
});

test('a translation has the placeholders of its English', () => {
  const placeholders = (text) => String(text.match(/\{\{.*?\}\}/g)?.toSorted());
  expect(
    Object.entries(spanish).filter(
      ([english, text]) => placeholders(english) !== placeholders(text),
    ),
  ).toEqual([]);
});

test('no sentence is glued together in a template literal', () => {
  expect(glued).toEqual([]);
});

test('a message that was filled in English is known again, with its values', () => {
  expect(keysUnder(join(folder, 'filled')).toSorted()).toEqual([...filled].toSorted());
  for (const text of filled) {
    const values = Object.fromEntries(
      [...text.matchAll(PLACEHOLDER)].map(([, name, format]) => [
        name,
        format === 'day' ? '2026-12-31' : `(${name.toLowerCase()}, $1)`,
      ]),
    );
    expect(unfill(fill(text, values))).toEqual({ text, values });
  }
  expect(unfill('Something that nobody wrote')).toBeUndefined();
});

test('labels, nouns and dates inside a sentence are translated with it', () => {
  const again = ({ text, values }) => t(text, values);
  expect(again(unfill('This cannot be before the begin date'))).toBe(
    'Esto no puede ser anterior al campo “fecha de inicio”',
  );
  expect(again(unfill('The placement began on Dec 31, 2026'))).toBe(
    'La colocación comenzó el 31 dic 2026',
  );
  expect(t('Add {{noun, term}}', { noun: 'pet' })).toBe('Agregar mascota');
});

test('what a person typed stays as it is', () => {
  expect(t('Hello {{name}},', { name: 'Other {{name}} $&' })).toBe('Hola, Other {{name}} $&:');
  expect(t('{{entry, term}}', { entry: 'constructor' })).toBe('constructor');
});

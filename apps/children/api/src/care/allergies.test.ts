import { allergyLines } from '@hearth/children-contract';
import { sourceOf } from '@hearth/testing';

let allergiesOf;
beforeAll(async () => ({ allergiesOf } = await sourceOf(import.meta.dirname, 'allergies.ts')));

const entry = (allergen, more) => ({
  allergen,
  reaction: null,
  response: null,
  notedOn: null,
  ...more,
});
const noneKnown = entry('None known', { notedOn: '2026-03-01' });
const of = (sources) =>
  allergiesOf({ recorded: [noneKnown], conditions: [], requests: [], assessments: [], ...sources });
const names = (sources) => of(sources).items.map(({ name }) => name);
const condition = (name, more) => ({
  conditions: [{ name, group: null, explanation: null, ...more }],
});
const assessed = (allergiesOrLimits, more) => ({
  assessments: [
    {
      date: '2026-03-01',
      allergiesOrLimits,
      specialDiets: null,
      remarks: null,
      own: true,
      ...more,
    },
  ],
});

test.each([
  ['None known', 'none-known'],
  ['none', 'none-known'],
  ['NKA', 'none-known'],
  ['No known allergies.', 'none-known'],
  ['Ninguna', 'none-known'],
  ['NKA/NKDA', 'none-known'],
  ['None that we know of', 'none-known'],
  ['Ninguna conocida', 'none-known'],
  ['No known food allergies', 'not-recorded'],
  ['NKDA', 'not-recorded'],
  ['N/A', 'not-recorded'],
  ['Unknown', 'not-recorded'],
  ['None but latex', 'some'],
  ['Cefdinir', 'some'],
  ['花生', 'some'],
])('an entry of "%s" reads as %s', (allergen, state) => {
  expect(of({ recorded: [entry(allergen)] }).state).toBe(state);
});

test('a reaction of unknown cause is an allergy, and an allergy outweighs "none known"', () => {
  expect(names({ recorded: [noneKnown, entry('Unknown', { reaction: 'Hives' })] })).toEqual([
    'Unknown',
  ]);
});

test.each([
  ['Peanut allergy'],
  ['ALERGIC TO CATS'],
  ['Alérgico al polen'],
  ['Penicillin'],
  ['Bee stings'],
  ['Anaphylaxis'],
  ['Severe reaction to ibuprofen'],
  ['Asthma', { explanation: 'Peanuts make her throat swell' }],
  ['Lactose intolerant'],
  ['Asthma', { explanation: 'Carries an Epi-Pen' }],
  ['Kiwi', { group: 'Allergies' }],
  ['No drug allergies, but allergic to kiwi'],
])('the condition "%s" is an allergy', (name, more = {}) => {
  expect(names(condition(name, more))).toEqual([name]);
});

test('other conditions are not, nor is a denial', () => {
  expect(names(condition('Bee phobia', { explanation: 'Not an allergy' }))).toEqual([]);
  expect(names(condition('Malnutrition', { explanation: 'No known allergies.' }))).toEqual([]);
  expect(of({ recorded: [], ...condition('No known allergies') }).state).toBe('none-known');
  expect(of({ recorded: [], ...condition('Asthma') }).state).toBe('not-recorded');
});

test('an assessment counts until staff note on a later day that none is known', () => {
  expect(names(assessed('Cefdinir'))).toEqual(['Cefdinir']);
  expect(names(assessed('none', { specialDiets: 'Allergic to kiwi' }))).toEqual([
    'Allergic to kiwi',
  ]);
  expect(names(assessed(null, { specialDiets: 'No peanuts', remarks: 'Has an EpiPen' }))).toEqual([
    'No peanuts',
    'Has an EpiPen',
  ]);
  expect(of(assessed('n/a', { specialDiets: 'Vegetarian' })).state).toBe('none-known');
  expect(of(assessed('Cefdinir', { date: '2026-02-28' })).state).toBe('none-known');
});

test("another home's words give a possible allergy with a hint, and never a list that looks whole", () => {
  expect(of(assessed('Bactrim, says Tom. Eggs are fine.', { own: false })).items).toEqual([
    { source: 'assessment', name: null, detail: null, mentions: ['Eggs'] },
  ]);
});

test('a condition that nobody has classed stands beside the allergies, whatever they say', () => {
  const lines = (sources) => allergyLines(of(sources)).map(({ title }) => title);
  expect(lines(condition('Kiwi'))).toEqual(['No known allergies', 'Also on record: Kiwi']);
  expect(lines({ ...condition('Kiwi'), recorded: [entry('Eggs')] })).toEqual([
    'Allergic to Eggs',
    'Also on record: Kiwi',
  ]);
  expect(lines(condition('Asthma', { group: 'Medical Conditions' }))).toEqual([
    'No known allergies',
  ]);
  expect(lines(condition('Peanuts'))).toEqual(['Peanuts']);
});

import { sourceOf } from '@hearth/testing';

let hide;
beforeAll(async () => {
  const { hiding } = await sourceOf(import.meta.dirname, 'hide-families.ts');
  hide = hiding([
    {
      name: 'Yoder, Walter',
      number: '0900105',
      people: ['Walter Yoder', 'May Yoder', 'José Peña', "Will D'Angelo"],
      phones: ['(785) 555-0155 x2', null],
      streets: ['11 County Road 64'],
    },
  ]);
});

test.each([
  ...['785–555–0155', '785/555/0155', '(785)  555 - 0155', '1-316-555-0199', '+52 55 1234 5678'],
  ...['555 0155', '5550155', '900105', '00900105-001', '11 county road', 'josé.p@family.example'],
  ...['WalterYoder', 'peña', "D'Angelo", 'Will'],
])('%s is taken out', (text) => {
  expect(hide(`Ask ${text}, or not`)).toBe('Ask …, or not');
});

test('so is a first name in small letters, before a last one', () => {
  expect(hide('josé peña will come')).toBe('… … will come');
});

test.each([
  ...['500-1000 mg', 'naps 900-1030, 1300-1500', '2025-2026', '10/12/2026', '0.125 mg'],
  ...['Call 911 or 1-800-222-1222', 'May 5, 2026', "I'll see if he may"],
])('%s stays', (text) => {
  expect(hide(text)).toBe(text);
});

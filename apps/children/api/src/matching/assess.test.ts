import { inEnglish } from '@hearth/contracts';
import { sourceOf } from '@hearth/testing';

let assess, bestFirst, places;
beforeAll(async () => {
  ({ assess, bestFirst } = await sourceOf(import.meta.dirname, 'assess.ts'));
  const { placesIn } = await sourceOf(process.cwd(), 'libs/server/src/places/index.ts');
  places = await placesIn(['KS', 'NE', 'OK']);
});

const today = '2026-06-15';
const where = { county: 'Sedgwick', state: 'KS' };
const limits = [
  'maxFosterChildren',
  'maxChildren',
  'maxUnder18Months',
  'maxUnderSix',
  'oneParentMaxChildren',
  'oneParentMaxUnderSix',
];

function weigh({ child, home, rule, wanted } = {}) {
  const found = assess(
    {
      ...where,
      birthDate: '2018-06-15',
      gender: 'Female',
      levelOfCare: null,
      conditions: [],
      ...child,
    },
    {
      ...{ ...where, today, active: true, licensed: true, capacity: 2, caregivers: 2, siblings: 0 },
      ...{
        ownChildren: [],
        stays: [],
        refusedLevels: [],
        refusedConditions: [],
        preferences: [],
        checks: { items: 9, missing: 0, lapsed: 0, failed: 0, firstExpiry: null },
        checkRank: 0,
        availability: null,
        notUntil: null,
        ...home,
      },
    },
    { kind: 'Primary', beginDate: today, ...wanted },
    {
      rule: { ...Object.fromEntries(limits.map((name) => [name, null])), ...rule },
      isListed: (condition) => condition !== 'Sleepwalking',
      places,
      checksInUse: true,
    },
  );
  const read = (phrases) => phrases.map(({ text, values }) => inEnglish(text, values));
  return {
    ...found,
    warnings: read(found.warnings),
    reasons: read(found.reasons),
    notes: read(found.notes),
  };
}

const placed = (childId, birthDate = '2015-01-01') => ({
  childId,
  birthDate,
  kind: 'Primary',
  beginDate: '2026-01-01',
  endDate: null,
});
const respite = (childId, beginDate, endDate) => ({
  ...placed(childId),
  kind: 'Respite',
  beginDate,
  endDate,
});
const FULL = 'Full: its license allows 2';

test('an empty home nearby has its beds and no warning', () => {
  expect(weigh()).toMatchObject({
    warnings: [],
    notes: [],
    reasons: ['Free beds: 2', "In the child's home county"],
  });
});

test.each([
  ['placements fill the license', { home: { stays: [placed('a'), placed('b')] } }, [FULL]],
  [
    'one child with two stays takes one bed',
    { home: { stays: [placed('a'), respite('a', today, '2026-06-20')] } },
    [],
  ],
  [
    'a child who leaves today hands the bed on',
    {
      home: { stays: [placed('a'), respite('b', '2026-06-10', today)] },
      wanted: { kind: 'Respite', endDate: '2026-06-20' },
    },
    [],
  ],
  [
    'a respite is weighed on its fullest day',
    {
      home: { stays: [placed('a'), respite('b', '2026-07-03', '2026-07-05')] },
      wanted: { kind: 'Respite', beginDate: '2026-07-01', endDate: '2026-07-04' },
    },
    [FULL],
  ],
  [
    'own children count until they are 16, and one parent has a lower limit',
    {
      home: { caregivers: 1, ownChildren: ['2010-06-16', null, '2010-06-15'] },
      rule: { maxChildren: 6, oneParentMaxChildren: 2 },
    },
    ['Full: KS allows this home 2 children in all'],
  ],
  [
    'one who is 16 today no longer counts',
    { home: { ownChildren: ['2010-06-15'] }, rule: { maxChildren: 1 } },
    [],
  ],
  [
    'the limit for infants holds for an infant',
    {
      child: { birthDate: '2024-12-16' },
      home: { stays: [placed('a', '2026-01-01')] },
      rule: { maxUnder18Months: 1 },
    },
    ['Full: KS allows 1 children under 18 months'],
  ],
  [
    'and not from the day that they are 18 months old',
    {
      child: { birthDate: '2024-12-15' },
      home: { stays: [placed('a', '2026-01-01')] },
      rule: { maxUnder18Months: 1 },
    },
    [],
  ],
  [
    'a lapsed license says when',
    { home: { licensed: false, licensedUntil: '2026-05-31' } },
    ['Its license ended May 31, 2026'],
  ],
  [
    'a condition is matched however it is written',
    { child: { conditions: ['Fire-setting'] }, home: { refusedConditions: ['fire setting'] } },
    ['Would rather not care for: Fire-setting'],
  ],
  [
    'of several preferences, the one that fits best counts',
    {
      home: {
        preferences: [
          { oldestAge: 5, gender: 'Male' },
          { youngestAge: 9, oldestAge: 12 },
        ],
      },
    },
    ['The family asked for ages 9 to 12'],
  ],
  [
    'a flexible age is no objection',
    { home: { preferences: [{ oldestAge: 5, ageIsFlexible: true }] } },
    [],
  ],
])('%s', (_what, given, warnings) => {
  expect(weigh(given).warnings).toEqual(warnings);
});

test('a later respite that a placement would crowd is a note, and no warning', () => {
  expect(
    weigh({ home: { stays: [placed('a'), respite('b', '2026-07-03', '2026-07-05')] } }),
  ).toMatchObject({
    warnings: [],
    notes: ['It would have no bed for the respite that is booked from Jul 3, 2026'],
  });
});

test('what could not be compared is said, and is not called a fit', () => {
  const { reasons, notes } = weigh({ child: { conditions: ['Sleepwalking'] } });
  expect(notes).toEqual(['Not compared: "Sleepwalking" is not on the list of conditions']);
  expect(reasons).not.toContain('None of its least desired conditions');
});

test('siblings come first, then the fewest warnings, then the nearest', () => {
  const homes = {
    warned: { active: false },
    far: { county: 'Sherman' },
    near: {},
    sibling: { siblings: 1, active: false, county: 'Sherman' },
  };
  const ranked = Object.entries(homes)
    .map(([name, home]) => ({ ...weigh({ home }), name }))
    .toSorted(bestFirst);
  expect(ranked.map(({ name }) => name)).toEqual(['sibling', 'near', 'far', 'warned']);
});

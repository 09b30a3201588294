import { addDays, dateIn } from '@hearth/contracts';
import { borrowPortal } from '@hearth/testing';
import { workbook } from '@hearth/testing/workbooks';
import Papa from 'papaparse';

let portal, admin, foster;
beforeEach(async () => {
  portal = await borrowPortal();
  [admin, foster] = [await portal.as('admin'), await portal.as('foster')];
});
afterEach(() => portal.stop());

const pathOf = (section) =>
  `/${/children|medications/.test(section) ? 'children' : 'provider-records'}/sections/${section}`;
const load = async (section, content, query = '') =>
  (await admin.upload(`${pathOf(section)}/import?${query}`, 'file.csv', content)).body;
const parsed = (csv) => Papa.parse(String(csv), { header: true, skipEmptyLines: true }).data;
const exported = async (section) => parsed(await admin.read(`${pathOf(section)}/export`));

async function editDog(values) {
  const { id, version } = (await admin.read(`${foster.home}/pets`)).items.find(
    ({ pet }) => pet === 'Dog',
  );
  expect((await admin.patch(`${foster.home}/pets/${id}`, { version, ...values })).status).toBe(200);
}
const dogs = async () =>
  (await exported('pets')).find((row) => row.providerNumber === '900101' && row.pet === 'Dog')
    .quantity;

describe("a file's section", () => {
  const workers =
    'providerNumber,name,email,beginDate\n900101,Wendy Worker,wendy@agency.example,2024-03-18';
  const suggested = async (content) =>
    (await admin.upload('/provider-records/sections/suggestions', 'file.csv', content)).body
      .sections;

  test('is refused where another fits better', async () => {
    const before = await exported('providers');
    expect((await load('providers', workers)).detail).toContain(
      'fits workers better than providers, which has no column "beginDate"',
    );
    expect((await load('household', workers)).detail).toContain('fits workers better');
    expect(await exported('providers')).toEqual(before);
    expect(await load('workers', workers)).toMatchObject({ saved: true, created: 1 });
  });

  test('is suggested by its columns, below a title and in a workbook too', async () => {
    expect(await suggested(workers)).toEqual(['workers']);
    expect(await suggested(`Doses\n\nClient ID;Medication;Dosage\nC-1;A;1 mg`)).toEqual([
      'medications',
    ]);
    expect(
      await suggested(
        workbook({
          Sheet1: [
            ['PNumber', 'Pet'],
            [1, 'Dog'],
          ],
        }),
      ),
    ).toEqual(['pets']);
    expect(await suggested('clientId,dateEntered,description,Download\n1,2024-03-18,A,')).toEqual([
      'flowchart',
      'placement-referrals',
      'child-documents',
    ]);
    expect(await suggested('color,size\nred,2')).toEqual([]);
  });
});

describe('rows and columns that are missing', () => {
  test('a row with too few cells is refused, and clears nothing', async () => {
    const file = 'number,name,email,phone\n900101,"Okafor, Grace and Samuel"';
    expect(await load('providers', file)).toMatchObject({
      saved: false,
      errors: [
        { line: 2, column: 'email', message: expect.stringContaining("2 of the header's 4 cells") },
      ],
    });
  });

  test("a workbook's row may end early", async () => {
    const rows = [
      ['providerNumber', 'pet', 'quantity', 'endDate'],
      ['900101', 'Hen', 2],
    ];
    expect(await load('pets', workbook({ Sheet1: rows }))).toMatchObject({
      saved: true,
      created: 1,
    });
  });

  test('training without its person is refused, unless ids name the rows', async () => {
    const header = 'providerNumber,name,date,units';
    expect((await load('training', `${header}\n900101,CPR,2024-03-18,2`)).detail).toContain(
      'no column "member"',
    );
    const { providerNumber, name, date, recordId } = (await exported('training'))[0];
    const withId = (id) =>
      load('training', `${header},recordId\n${providerNumber},"${name}",${date},99,${id}`);
    expect(await withId('new-1')).toMatchObject({
      saved: false,
      errors: [{ line: 2, column: 'member' }],
    });
    expect(await withId(recordId)).toMatchObject({ saved: true, updated: 1 });
  });

  test('a file without begin dates adds rows, and changes none that has one', async () => {
    await load('schools', 'providerNumber,name,beginDate\n900104,Elm,2020-08-20');
    const school = (name) => load('schools', `providerNumber,name,district\n900104,${name},259`);
    expect(await school('Oak')).toMatchObject({ saved: true, created: 1 });
    expect(await school('Elm')).toMatchObject({ saved: false, errors: [{ column: 'beginDate' }] });
  });
});

describe('a preview', () => {
  const many = (line) => Array.from({ length: 4500 }, (_, n) => line(n)).join('\n');

  test('names the home, and shows old and new values', async () => {
    await editDog({ quantity: 3 });
    const { preview } = await load(
      'pets',
      'providerNumber,pet,quantity\n900101,Dog,7\n900102,Hen,4',
      'dryRun=true',
    );
    expect(preview).toMatchObject([
      {
        owner: expect.stringMatching(/^Okafor.*\(900101\)$/),
        heading: 'Dog',
        values: [{ label: 'Quantity', from: '3', to: '7' }],
      },
      {
        owner: expect.stringContaining('900102'),
        values: [{ to: 'Hen' }, { from: null, to: '4' }],
      },
    ]);
  });

  test('pages and downloads all its rows, with text kept as text', async () => {
    const file = `providerNumber,pet,quantity\n${many((n) => `900101,=Hen ${n},1`)}`;
    const { id, created } = await load('pets', file, 'dryRun=true');
    const page = await admin.read(
      `${pathOf('pets')}/import/rows?importId=${id}&page=100&pageSize=40`,
    );
    expect([created, page.total, page.items.length, page.items[0].line]).toEqual([
      4500, 4500, 40, 3962,
    ]);
    const lines = parsed(await admin.read(`${pathOf('pets')}/import/report?importId=${id}`));
    expect(lines).toHaveLength(4500);
    expect(lines.at(-1)).toMatchObject({ Line: '4501', Action: 'Added', Record: "'=Hen 4499" });
    expect((await admin.get(`${pathOf('schools')}/import/rows?importId=${id}`)).status).toBe(404);
  });

  test('finds a twin thousands of lines away, and downloads more errors than it lists', async () => {
    const twice = `providerNumber,pet,quantity\n${many((n) => `900101,Hen ${n % 2250},1`)}`;
    const { id, errors, errorCount } = await load('pets', twice);
    expect([errorCount, errors.length, errors[0].line]).toEqual([2250, 1000, 2252]);
    const lines = parsed(await admin.read(`${pathOf('pets')}/import/report?importId=${id}`));
    expect(lines.at(-1)).toEqual({
      Line: '4501',
      Column: 'pet',
      Cause: 'This is the same record as line 2251. To keep both, give each a recordId of its own.',
    });
  });

  test('is saved only while the file still does what it showed', async () => {
    const file = 'providerNumber,pet,quantity\n900101,Dog,7\n900101,Hen,1';
    const first = await load('pets', file, 'dryRun=true');
    await editDog({ quantity: 5 });
    const second = await load('pets', file, `previewId=${first.id}`);
    expect(second).toMatchObject({ saved: false, outdated: true });
    expect([second.preview[0].values[0].from, await dogs()]).toEqual(['5', '5']);
    expect(await load('pets', file, `previewId=${second.id}`)).toMatchObject({
      saved: true,
      created: 1,
    });
  });
});

describe('an edit that was made after the file', () => {
  test('is a conflict on its line of an export, to be kept or overwritten', async () => {
    const rows = await exported('pets');
    const old = await dogs();
    await editDog({ quantity: 9 });
    rows.at(-1).quantity = '44';
    const file = Papa.unparse(rows);
    const line = rows.findIndex(({ pet }) => pet === 'Dog') + 2;
    expect(await load('pets', file)).toMatchObject({
      saved: false,
      errors: [
        {
          line,
          column: 'quantity',
          question: 'laterEdit',
          message: expect.stringContaining('Quantity is "9"'),
        },
      ],
    });
    expect(await load('pets', file, 'laterEdit=keep')).toMatchObject({ saved: true, updated: 1 });
    expect(await dogs()).toBe('9');
    expect(await load('pets', file, 'laterEdit=overwrite')).toMatchObject({
      saved: true,
      updated: 1,
    });
    expect(await dogs()).toBe(old);
  });

  test('is a conflict for a file without versions that puts the old value back', async () => {
    const file = (quantity) => load('pets', `providerNumber,pet,quantity\n900101,Dog,${quantity}`);
    await file(4);
    await editDog({ quantity: 5 });
    await editDog({ quantity: 6 });
    expect((await file(4)).questions).toEqual([{ question: 'laterEdit', lines: 1 }]);
    // A file that brings news may be followed by any other.
    for (const quantity of [8, 4, 8])
      expect(await file(quantity)).toMatchObject({ saved: true, updated: 1 });
  });

  test('of a key is a conflict too, and adds no second row', async () => {
    const file = 'providerNumber,pet\n900101,DOG';
    await editDog({ pet: 'Beagle' });
    expect((await load('pets', file)).questions).toEqual([{ question: 'laterEdit', lines: 1 }]);
    expect(await load('pets', file, 'laterEdit=keep')).toMatchObject({
      saved: true,
      created: 0,
      updated: 0,
    });
    const both = 'providerNumber,pet,quantity\n900101,Dog,1\n900101,Beagle,1';
    expect(await load('pets', both)).toMatchObject({ saved: true, created: 1 });
  });

  test('is one again once the import that overwrote it is undone', async () => {
    const file = 'providerNumber,pet\n900101,Dog';
    await editDog({ pet: 'Beagle' });
    const { id: importId } = await load('pets', file, 'laterEdit=overwrite');
    await admin.post(`${pathOf('pets')}/import/undo`, { importId });
    expect((await load('pets', file)).questions).toEqual([{ question: 'laterEdit', lines: 1 }]);
  });

  test('does not keep a fresh export from putting a value back', async () => {
    const old = await dogs();
    await editDog({ quantity: 9 });
    const rows = (await exported('pets')).map((row) =>
      row.quantity === '9' ? { ...row, quantity: old } : row,
    );
    expect(await load('pets', Papa.unparse(rows))).toMatchObject({ saved: true, updated: 1 });
  });
});

describe('who someone is', () => {
  const [father, son] = ['1961-04-02', '1994-09-30'];
  const members = (dates, query) =>
    load(
      'household',
      [
        'providerNumber,name,type,birthDate',
        ...dates.map((date) => `900104,Al Reed,Other Adult,${date}`),
      ].join('\n'),
      query,
    );
  const born = async () =>
    (await exported('household'))
      .filter(({ name }) => name === 'Al Reed')
      .map(({ birthDate }) => birthDate)
      .toSorted();

  test('a father and son of one name are two people, in any order', async () => {
    expect(await members([father, son])).toMatchObject({ saved: true, created: 2 });
    expect(await members([son, father])).toMatchObject({ saved: true, unchanged: 2 });
    expect((await members([son, ''])).errors[0].message).toContain(
      'a recordId of its own, or another birthDate',
    );
  });

  test.each([
    ['add', [father, son]],
    ['correct', [son]],
  ])('a known name with another birth date asks, and "%s" settles it', async (answer, dates) => {
    await members([father]);
    expect(await members([son])).toMatchObject({
      saved: false,
      errors: [{ question: 'namesake' }],
    });
    await members([son], `namesake=${answer}`);
    expect(await born()).toEqual(dates);
    expect(await members([son])).toMatchObject({ saved: true, unchanged: 1 });
  });

  test('the training of one of them imports back from an export', async () => {
    await members([father]);
    await load(
      'training',
      'providerNumber,member,name,date,units\n900104,Al Reed,CPR,2024-03-18,2',
    );
    await members([father, son]);
    const report = await load('training', Papa.unparse(await exported('training')));
    expect(report).toMatchObject({ saved: true, created: 0, updated: 0 });
  });

  test("a home's number with another name asks, and a name that changes in part does not", async () => {
    const named = (name, query) => load('providers', `providerNumber,name\n900101,${name}`, query);
    expect(await named('Wendy Worker')).toMatchObject({
      saved: false,
      errors: [{ question: 'renamed' }],
    });
    expect(await named('Wendy Worker', 'renamed=skip')).toMatchObject({ saved: true, updated: 0 });
    expect(await named('Grace Okafor')).toMatchObject({ saved: true, updated: 1 });
    expect(await named('Wendy Worker', 'renamed=correct')).toMatchObject({
      saved: true,
      updated: 1,
    });
  });

  test("a sibling, a twin or a father under a child's number asks, and a middle name does not", async () => {
    const child = (name, date) => load('children', `number,name,birthDate\nT-1,${name},${date}`);
    await child('Ned Pike', '2018-04-09');
    for (const other of [
      ['Ivy Pike', '2020-01-15'],

      ['Ivy Pike', '2018-04-09'],
      ['Ned Pike', '1990-04-09'],
    ])
      expect((await child(...other)).questions).toEqual([{ question: 'renamed', lines: 1 }]);
    expect((await load('children', 'number,name\nT-1,Ivy Pike')).questions).toHaveLength(1);
    expect(await child('Ned Ray Pike', '2018-04-09')).toMatchObject({ saved: true, updated: 1 });
  });

  test('names that have slipped to other rows of an export are asked about', async () => {
    const [one, other] = await exported('providers');
    const swapped = [
      { ...one, name: other.name },
      { ...other, name: one.name },
    ];
    expect((await load('providers', Papa.unparse(swapped))).questions).toEqual([
      { question: 'renamed', lines: 2 },
    ]);
  });

  test("a member's recordId corrects a name or a birth date, and asks when both differ", async () => {
    const member = (name, date) =>
      load(
        'household',
        `providerNumber,name,type,birthDate,recordId\n900104,${name},Child,${date},7`,
      );
    await member('Al One', '2010-01-01');
    expect((await member('Bo Two', '2012-05-05')).questions).toEqual([
      { question: 'renamed', lines: 1 },
    ]);
    expect(await member('Al Two', '2010-01-01')).toMatchObject({ saved: true, updated: 1 });
    expect(await member('Al Two', '2010-01-02')).toMatchObject({ saved: true, updated: 1 });
  });

  test.each(['', 'A-7'])(
    'an exported row with the id "%s" is not copied to another home',
    async (id) => {
      await load('pets', `providerNumber,pet,quantity,recordId\n900101,Yak,1,${id}`);
      const yak = (await exported('pets')).find(({ pet }) => pet === 'Yak');
      const moved = (more) =>
        load('pets', Papa.unparse([{ ...yak, providerNumber: '900102', ...more }]));
      expect((await moved()).errors).toMatchObject([
        { column: 'recordId', message: expect.stringContaining("another home's") },
      ]);
      expect(await moved({ recordId: '' })).toMatchObject({ saved: true, created: 1 });
    },
  );
});

describe('a dose', () => {
  const HEADER = 'clientId,medication,dosage,frequency';
  const doses = (lines, query) =>
    load(
      'medications',
      [HEADER, ...lines.map((line) => `C-2005,Tramex,${line}`)].join('\n'),
      query,
    );
  const onRecord = async () =>
    (await exported('medications'))
      .filter(({ medication }) => medication === 'Tramex')
      .map(({ dosage, frequency, endDate }) =>
        [dosage, frequency, endDate].join().replace(dateIn('America/Chicago'), 'today'),
      )
      .toSorted();

  test.each([
    ['replace', ['2 mg,Bedtime,today', '3 mg,Bedtime,']],
    ['keep', ['2 mg,Bedtime,', '3 mg,Bedtime,']],
  ])('that is new asks about the current one, and "%s" settles it', async (answer, expected) => {
    await doses(['2 mg,Bedtime']);
    for (const lines of [['3 mg,Bedtime'], ['2 mg,Bedtime', '3 mg,Bedtime']]) {
      expect(await doses(lines)).toMatchObject({
        saved: false,
        errors: [
          {
            question: 'newDose',
            message: expect.stringContaining(
              '"Tramex, 3 mg, Bedtime" replace "Tramex, 2 mg, Bedtime"',
            ),
          },
        ],
      });
    }
    await doses(['3 mg,Bedtime'], `newDose=${answer}`);
    expect(await onRecord()).toEqual(expected);
    expect(await doses(['3 mg,Bedtime'])).toMatchObject({ saved: true, unchanged: 1 });
  });

  test('in the morning and at bedtime is kept twice, and each is replaced by its own', async () => {
    expect(await doses(['1 mg,Morning', '1 mg,Bedtime'])).toMatchObject({
      saved: true,
      created: 2,
    });
    expect(await doses(['1 mg,Bedtime', '1 mg,Morning'])).toMatchObject({
      saved: true,
      unchanged: 2,
    });
    expect((await doses(['2 mg,Noon'], 'newDose=replace')).errors[0].message).toContain(
      'with its endDate',
    );
    await doses(['2 mg,Bedtime'], 'newDose=replace');
    expect(await onRecord()).toEqual(['1 mg,Bedtime,today', '1 mg,Morning,', '2 mg,Bedtime,']);
  });

  test('that starts beside another in one file asks, and only an end date replaces it', async () => {
    const lines = ['25 mg,Morning', '50 mg,Morning'];
    expect((await doses(lines)).errors).toMatchObject([{ line: 3, question: 'newDose' }]);
    expect((await doses(lines, 'newDose=replace')).errors[0].message).toContain('its endDate');
    expect(await doses(lines, 'newDose=keep')).toMatchObject({ saved: true, created: 2 });
  });

  test('that replaces another names the instructions that it lacks', async () => {
    await load('medications', `${HEADER},frequencyNotes\nC-2005,Tramex,2 mg,Bedtime,With food`);
    expect((await doses(['3 mg,Bedtime'], 'newDose=replace')).notices).toEqual([
      expect.stringContaining('Frequency notes ("With food")'),
    ]);
  });

  test('asks nothing if the file ends the old one, and again if that is resumed', async () => {
    await doses(['2 mg,Bedtime']);
    const ending = (date) => `${HEADER},endDate\nC-2005,Tramex,2 mg,Bedtime,${date}`;
    const both = `${ending(addDays(dateIn('America/Chicago'), -3))}\nC-2005,Tramex,3 mg,Bedtime,`;
    expect(await load('medications', both)).toMatchObject({ saved: true, created: 1, updated: 1 });
    expect((await doses(['2 mg,Bedtime'])).notices).toEqual([
      expect.stringContaining('stays ended'),
    ]);
    expect((await load('medications', ending(''))).questions).toEqual([
      { question: 'newDose', lines: 1 },
    ]);
  });

  test('is asked about on the command line too', async () => {
    await doses(['2 mg,Bedtime']);
    const file = `${HEADER}\nC-2005,Tramex,3 mg,Bedtime`;
    expect(await portal.import('medications', file)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Answer with --new-dose replace or --new-dose keep.'),
    });
    const { stderr } = await portal.import(
      'medications',
      file,
      '--new-dose',
      'replace',
      '--dry-run',
    );
    expect(stderr).toMatch(
      /Line 2, Luc.*\(C-2005\): change Tramex, 2 mg\. End date: \(empty\) -> /,
    );
    expect((await portal.import('medications', file, '--new-dose', 'replace')).stdout).toBe(
      '1 added, 1 changed, 0 unchanged.\n',
    );
  });
});

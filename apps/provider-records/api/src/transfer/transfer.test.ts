import { utils, write } from '@e965/xlsx';
import { providerRecordsSections } from '@hearth/provider-records-contract';
import { borrowPortal, files } from '@hearth/testing';
import iconv from 'iconv-lite';

let portal, admin;
beforeAll(async () => {
  portal = await borrowPortal();
  admin = await portal.as('admin');
});
afterAll(() => portal.stop());

const load = async (section, content, query = '') =>
  (await admin.upload(`/provider-records/sections/${section}/import${query}`, 'file', content))
    .body;
const exported = (section, format = 'csv') =>
  admin.read(`/provider-records/sections/${section}/export?format=${format}`);
const nothingNew = { saved: true, created: 0, updated: 0, errors: [] };

describe('a file as people save it', () => {
  const clean = [
    'number,name,type,state,trainingDate,paySemiMonthly,county',
    '000501,"Peña, José",Foster Home,KS,2024-03-18,Yes,',
    '000502,Dubois’ home,Kinship Home,NE,2023-11-05,No,Hall',
  ].join('\n');
  const [header, ...rows] = clean.split('\n');
  const separated = (by) => clean.replace(/,(?! )/g, by);
  beforeAll(() => load('providers', clean));

  function workbook(bookType) {
    const sheet = utils.aoa_to_sheet(
      [
        ['Our homes'],
        header.split(','),
        [501, 'Peña, José', 'Foster Home', 'KS', new Date('2024-03-18'), true],
        [502, 'Dubois’ home', 'Kinship Home', 'NE', new Date('2023-11-05'), false, 'Hall'],
      ],
      { UTC: true },
    );
    return write(utils.book_new(sheet), { type: 'buffer', bookType });
  }

  test('keeps the leading zeros of an id', async () => {
    expect(String(await exported('providers'))).toContain('000501,"Peña, José",Foster Home,');
  });

  test.each([
    ['a byte-order mark and CRLF', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
    ['Windows encoding', iconv.encode(clean, 'windows-1252')],
    ['UTF-16 with tabs', iconv.encode(separated('\t'), 'utf-16le', { addBOM: true })],
    ['semicolons', separated(';')],
    [
      'a title and empty rows',
      ['Homes, March 2024', '', header, ',,,,,,', ...rows, '', ''].join('\n'),
    ],
    [
      "the old portal's column names",
      [
        'PNumber,PName,Provider_Type, STATE ,Trainingdate,Pay Semi Monthly,CountyName',
        ...rows,
      ].join('\n'),
    ],
    [
      'other spellings of dates',
      clean.replace('2024-03-18', '3/18/2024').replace('2023-11-05', '"Nov 5, 2023"'),
    ],
    [
      'other spellings of yes, no and empty',
      clean.replace('Yes,', 'TRUE,NULL').replace(',No,', ',0,'),
    ],
    ['other letter case in lists', clean.replace('Foster Home,KS', 'foster home,kansas')],
    ['its first accent far down', `${header}\n${'\n'.repeat(400_000)}${rows.join('\n')}`],
    ['real numbers and dates in .xlsx', workbook('xlsx')],
    ['real numbers and dates in .xls', workbook('biff8')],
    ['real numbers and dates in .ods', workbook('ods')],
  ])('with %s reads the same as the clean one', async (_what, content) => {
    expect(await load('providers', content)).toMatchObject({ ...nothingNew, unchanged: 2 });
  });
});

test.each(
  providerRecordsSections.flatMap(({ name }) => [
    [name, 'csv'],
    [name, 'xlsx'],
  ]),
)('an export of %s as %s imports back unchanged', async (section, format) => {
  const report = await load(section, await exported(section, format));
  expect(report).toMatchObject({ ...nothingNew, notices: [] });
  expect(report.unchanged).toBeGreaterThan(1);
});

test('with any bad row nothing is saved, and each is listed with its line, column and cause', async () => {
  const report = await load(
    'training',
    [
      'PNumber,Title,Taken by,Training_Date,Units',
      '900101,"Two\nlines",Grace Okafor,2024-03-18,1',
      '900101,B,Grace Okafor,2/30/2024,many',
      '123,C,,2024-03-18,1',
      '900101,D,Linh Nguyễn,2024-03-18,1',
      '900101,E,Grace Okafor,2199-01-01,1',
    ].join('\n'),
  );
  expect(report.errors.map(({ line, column, message }) => `${line} ${column} ${message}`)).toEqual([
    expect.stringMatching(/^4 Training_Date "2\/30\/2024": .*month first/),
    expect.stringMatching(/^4 Units "many": /),
    expect.stringMatching(/^5 PNumber No home has the number "123"/),
    expect.stringMatching(/^6 Taken by Home 900101 has no "Linh Nguyễn"/),
    expect.stringMatching(/^7 Training_Date .*future/),
  ]);
  expect(report.saved).toBe(false);
  expect(String(await exported('training'))).not.toContain('Two');
});

test('a provider number that a spreadsheet has formatted is the same home, and other text stays', async () => {
  const homes = 'number,type\n"900,101",Foster Home\n900102.0,Kinship Home';
  expect(await load('providers', homes, '?dryRun=true')).toMatchObject({
    unchanged: 2,
    errors: [],
  });
  const pets = 'providerNumber,pet,quantity\n900101.00,2.0,1';
  expect(await load('pets', pets, '?dryRun=true')).toMatchObject({ preview: [{ heading: '2.0' }] });
});

test('dates that could have the day first get a notice, unless another shows that they do not', async () => {
  const noticesOf = async (...dates) => {
    const rows = dates.map((date, index) => `900101,School ${index},${date}`);
    const content = ['providerNumber,name,beginDate', ...rows].join('\n');
    return (await load('schools', content, '?dryRun=true')).notices;
  };
  expect(await noticesOf('5/5/2024', '3/4/2024')).toEqual([
    expect.stringContaining('"3/4/2024" on line 3 is Mar 4, 2024. If this file has the day first'),
  ]);
  expect(await noticesOf('3/4/2024', '3/18/2024')).toEqual([]);
  expect(await noticesOf('2024-03-04', 'Mar 4 2024', '5/5/2024')).toEqual([]);
});

test('a dry run shows what would change and saves nothing, and an unknown column is reported', async () => {
  const before = await exported('pets');
  expect(
    await load(
      'pets',
      'providerNumber,pet,quantity,color\n900101,dog,2,brown\n900101,Hen,4,red',
      '?dryRun=true',
    ),
  ).toMatchObject({
    saved: false,
    notices: ['The column "color" is unknown and was not read.'],
    preview: [
      { line: 2, action: 'update', changed: ['Pet', 'Quantity'] },
      { line: 3, action: 'create', heading: 'Hen' },
    ],
  });
  expect(await exported('pets')).toEqual(before);
});

test("the agency's own id follows a row whose name changes", async () => {
  const file = (name) => `providerNumber,ID,name\n900104,S-9,${name}`;
  expect(await load('schools', file('Old School'))).toMatchObject({ created: 1 });
  expect(await load('schools', file('New School'))).toMatchObject({ created: 0, updated: 1 });
});

test('two lines for one record are refused', async () => {
  const { errors } = await load('pets', 'providerNumber,pet,quantity\n900104,Cat,1\n900104,cat,2');
  expect(errors).toMatchObject([
    {
      line: 3,
      message: 'This is the same record as line 2. To keep both, give each a recordId of its own.',
    },
  ]);
});

test('in an export a formula stays text and a negative number stays a number, and both come back', async () => {
  await load('schools', 'providerNumber,name,district\n900105,=1+1,-12.50');
  const csv = await exported('schools');
  expect(String(csv)).toContain("900105,'=1+1,-12.50,");
  expect(await load('schools', csv)).toMatchObject(nothingNew);
});

test.each([
  ['an empty file', '', 'This file is empty.'],
  ['a program', files.program, 'not a CSV, .xlsx, .xls or .ods file'],
  ["another section's file", 'providerNumber,name\n900101,Elm', 'has no column "pet"'],
  [
    'an open quotation mark',
    'providerNumber,pet,quantity\n900101,"Dog,1',
    'Line 2 opens a quotation mark',
  ],
  [
    '500,001 rows',
    `providerNumber,pet,quantity\n${'1,a,1\n'.repeat(500_001)}`,
    'more than 500,000 rows',
  ],
  ['51 MB', Buffer.alloc(51 * 2 ** 20, 'a'), 'larger than 50 MB'],
])('%s is refused with the cause', async (_what, content, cause) => {
  expect((await load('pets', content)).detail).toContain(cause);
});

test('a template has the columns of an export', async () => {
  const template = String(await admin.read('/provider-records/sections/household/template'));
  expect(template).toBe(
    '\uFEFFproviderNumber,name,type,gender,birthDate,email,arrivalDate,endDate,recordId,recordVersion\n',
  );
});

test('the command line imports and exports beside the running portal', async () => {
  const file = 'providerNumber,pet,quantity\n900103,Goat,2';
  expect((await portal.import('pets', file, '--dry-run')).stdout).toBe(
    'Dry run, nothing saved: 1 to add, 0 to change, 0 unchanged.\n',
  );
  expect((await portal.import('pets', file)).stdout).toBe('1 added, 0 changed, 0 unchanged.\n');
  expect((await portal.hearth('export', 'pets')).stdout).toContain('\n900103,Goat,2,');
  expect(await portal.import('pets', `${file}x`)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Line 2, quantity: "2x"/),
  });
  expect((await portal.hearth('export', 'cats')).stderr).toContain(
    'The sections are: providers, addresses',
  );
});

import { buffer } from 'node:stream/consumers';
import { read as readWithSheetJs } from '@e965/xlsx';
import { childrenSections } from '@hearth/children-contract';
import { providerRecordsSections } from '@hearth/provider-records-contract';
import { edited, workbook } from '@hearth/testing/workbooks';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { withScratchFile } from '../files/scratch-file';
import { ownerOf } from '../sections/owners';
import { cellReader } from './read-cell';
import { readTable } from './read-table';
import { writeWorkbook } from './write-workbook';

function tableOf(name) {
  const section = [...providerRecordsSections, ...childrenSections].find(
    (one) => one.name === name,
  );
  const owner = ownerOf(section);
  return { section, owner, ownerKey: name === owner.root ? 'id' : owner.key };
}

async function walk(rows) {
  const all = [];
  for await (const row of rows) all.push(row);
  return all;
}

/** The file, and each row's `values` in the order of its columns. A cell that is refused gives its error. */
const read = (section, content) =>
  withScratchFile([content], async (source) => {
    const file = await readTable(source, tableOf(section));
    const rows = await walk(file.rows);
    const columns = file.columns.toSorted((a, b) => a.index - b.index);
    const readers = columns.map(({ field }) =>
      cellReader({ ...field, suggestions: undefined }, {}),
    );
    const values = rows.map(({ cells }) =>
      columns.map(({ index }, place) => {
        const { value, error } = readers[place](cells[index]);
        return error ? { error } : value;
      }),
    );
    return { ...file, rows, values };
  });
const valuesOf = async (section, content) => (await read(section, content)).values;
const refused = (cause) => ({ error: expect.stringContaining(cause) });

describe('CSV', () => {
  test('the rows of a long file come whole, with their lines, each time that they are walked', async () => {
    const names = Array.from({ length: 30_000 }, (_, index) => `Zoë "${index}"\nthe cat`);
    const lines = names.map((name) => `1,"${name.replaceAll('"', '""')}"\n`);
    const content = `providerNumber,pet\n${lines.join('')}`.replaceAll('\n', '\r\n');
    await withScratchFile([content], async (source) => {
      const { rows, rowCount } = await readTable(source, tableOf('pets'));
      const expected = names.map((name, index) => ({ number: 2 + 2 * index, cells: ['1', name] }));
      expect(rowCount).toBe(30_000);
      expect(await walk(rows)).toEqual(expected);
      expect(await walk(rows)).toEqual(expected);
    });
  });

  test('a quotation mark that stays open is refused without reading on to the end', async () => {
    const content = `providerNumber,pet\n1,Cat\n1,"Dog\n${'1,Hen\n'.repeat(400_000)}`;
    await expect(read('pets', content)).rejects.toThrow('Line 3 is longer than 1 MB, or opens');
  });

  test('a web page under the name of a workbook is named as one', async () => {
    await expect(read('pets', '<html><table><tr><td>pet')).rejects.toThrow('a web page');
  });

  const home = (name, encoding) => iconv.encode(`number,name\r\n1,${name}\r\n`, encoding);
  const accented = [
    'José',
    'Muñoz',
    'Zoë',
    'García',
    'Díaz',
    'López',
    'Ramón',
    'Hernández',
    'Müller',
    'François',
    'Ángel',
    'Émile',
    'Jesús',
    'Raúl',
    'Björn',
    'João',
    'O’Brien',
    'Dubois’ home',
    '“Buddy”',
    'Mon – Fri',
    'PEÑA',
  ];

  test.each([
    ...accented,
    'JOSÉ’S CAFÉ',
    'She didn’t',
    'De’shawn',
    'Mon–Fri',
    'well—mostly',
    '1½ tab',
    'Miloš',
  ])('%s is read from Windows-1252', async (name) =>
    expect(await valuesOf('providers', home(name, 'windows-1252'))).toEqual([['1', name]]),
  );

  test.each(accented)('%s in Mac Roman is refused', async (name) => {
    await expect(read('providers', home(name, 'macroman'))).rejects.toThrow(/^Line 2 .*CSV UTF-8/);
  });

  test.each(['Óscar', 'GARCÍA', 'Eloísa', 'Aída'])(
    '%s alone in Mac Roman is refused',
    async (name) => {
      await expect(read('providers', home(name, 'macroman'))).rejects.toThrow('CSV UTF-8');
      expect(await valuesOf('providers', home(name, 'windows-1252'))).toEqual([['1', name]]);
    },
  );

  test.each(['Luís', 'Thaís', 'Ana Solís'])(
    '%s in Mac Roman is not taken for a possessive',
    async (name) => {
      await expect(read('providers', home(name, 'macroman'))).rejects.toThrow('CSV UTF-8');
    },
  );

  test.each(['Mary’s café', 'Mary’s didn’t'])('%s shows that it is Windows-1252', async (name) =>
    expect(await valuesOf('providers', home(name, 'windows-1252'))).toEqual([['1', name]]),
  );

  test.each(['', '\uFEFF'])('UTF-8 with a row in another encoding is refused', async (mark) => {
    const added = iconv.encode('2,Zoë Park', 'windows-1252');
    for (const name of ['José Muñoz', 'Nguyễn', '王']) {
      const content = Buffer.concat([Buffer.from(mark), home(name, 'utf8'), added]);
      await expect(read('providers', content)).rejects.toThrow('CSV UTF-8');
    }
  });
});

describe('a workbook', () => {
  const SHEET = 'xl/worksheets/sheet1.xml';
  const header = ['number', 'name', 'trainingDate'];
  const day = (v) => ({ t: 'n', v, z: 'm/d/yyyy' });
  const homes = (bookType) => workbook({ Homes: [header, ['7', 'Ida', day(45369)]] }, bookType);
  const withCell = (address, xml) => (sheet) =>
    sheet.replace(
      new RegExp(`<c r="${address}"( s="\\d+")?.*?</c>`),
      `<c r="${address}"$1${xml}</c>`,
    );
  const ida = [['7', 'Ida', '2024-03-18']];

  test('gives a column of text the unit or fraction that a number shows, and no accidental date', async () => {
    const doses = [
      [2.5, '0.0 "mg"'],
      [0.5, '# ?/?'],
      [46024, 'd-mmm'],
    ];
    const rows = doses.map(([v, z]) => ['C-1', 'Tramex', { t: 'n', v, z }, day(2015)]);
    const book = workbook({ Doses: [['clientId', 'medication', 'dosage', 'endDate'], ...rows] });
    const values = await valuesOf('medications', book);
    expect(values.map((row) => row[2])).toEqual(['2.5 mg', '1/2', refused('made this a date')]);
    expect(values[0][3]).toHaveProperty('error');
  });

  test('refuses an id whose digits are grouped, unless it is marked as text', async () => {
    const ids = ['900 101', '900.101', "'900 101", '９００１０１'];
    const book = workbook({ Homes: [['number', 'name'], ...ids.map((id) => [id, 'Ida'])] });
    expect((await valuesOf('providers', book)).map(([id]) => id)).toEqual([
      refused('separators'),
      refused('separators'),
      '900 101',
      '900101',
    ]);
  });

  test.each(['xlsx', 'biff8', 'ods'])('is read as %s', async (bookType) => {
    expect(await read('providers', homes(bookType))).toMatchObject({ values: ida, notices: [] });
  });

  test.each([
    [
      'dates as Strict Open XML writes them',
      { [SHEET]: withCell('C2', ' t="d"><v>2024-03-18</v>') },
    ],
    ...['1', 'true'].map((flag) => [
      `dates counted from 1904, marked "${flag}"`,
      {
        [SHEET]: withCell('C2', '><v>43907</v>'),
        'xl/workbook.xml': (xml) => xml.replace('<workbookPr', `<workbookPr date1904="${flag}"`),
      },
    ]),
    [
      'a prefix on each element',
      { [SHEET]: (xml) => xml.replace(/<(\/?)(?=\w)/g, '<$1x:').replace('xmlns=', 'xmlns:x=') },
    ],
    [
      'drop-down lists on whole columns',
      {
        [SHEET]: (xml) =>
          xml.replace(
            '</sheetData>',
            '$&<dataValidations><dataValidation type="list" sqref="A1:XFD1048576"/></dataValidations>',
          ),
      },
    ],
    [
      'an empty cell in its far corner',
      {
        [SHEET]: (xml) =>
          xml.replace('</sheetData>', '<row r="1048576"><c r="XFD1048576" s="0"/></row>$&'),
      },
    ],
  ])('with %s is read', async (_what, edits) => {
    expect(await valuesOf('providers', edited(homes(), edits))).toEqual(ida);
  });

  test.each([
    [' t="str"><f>A2</f><v>Six</v>', 'Six'],
    [' t="str"><f>IF(1,"")</f><v></v>', null],
    ['><f>1-1</f><v>0</v>', '0'],
    ['><f>1+1</f><v></v>', refused('no saved result')],
    [' t="n"><f>1+1</f>', refused('no saved result')],
    [' t="e"><f>1/0</f><v>#DIV/0!</v>', refused('spreadsheet error')],
  ])('gives the formula %s its saved result', async (xml, value) => {
    const book = workbook({
      Homes: [
        ['number', 'weeklyDayCare'],
        ['7', 'x'],
      ],
    });
    expect(await valuesOf('providers', edited(book, { [SHEET]: withCell('B2', xml) }))).toEqual([
      ['7', value],
    ]);
  });

  test.each([
    [4101, '000000', '004101'],
    [4101, '"T-"00000', 'T-04101'],
    [900101, '#,##0.00', '900101'],
    [0.025, '0.0%', '2.5%'],
    [0.1 + 0.2, 'General', '0.3'],
    [1234567890123450000, '0', refused('rounded')],
  ])('reads %d in the format %s', async (v, z, value) => {
    const book = workbook({ Homes: [['number'], [{ t: 'n', v, z }]] });
    expect(await valuesOf('providers', book)).toEqual([[value]]);
  });

  test.each([0, 1, 2, 2958465])('takes day %d for no date', async (count) => {
    const book = workbook({ Homes: [header, ['7', 'Ida', day(count)]] });
    expect(await valuesOf('providers', book)).toEqual([['7', 'Ida', null]]);
  });

  test.each(['xlsx', 'biff8'])('has times in %s', async (bookType) => {
    const at = (hours, z) => ({ t: 'n', v: hours / 24, z });
    const rows = [
      ['clientId', 'date', 'time'],
      ['7', day(45369), at(13.5, 'h:mm')],
      ['7', day(45369), at(1.5, 'h:mm AM/PM')],
      ['7', day(45369), at(1.5, 'h:mm')],
      ['7', day(45369 + 9.25 / 24)],
    ];
    const values = await valuesOf('court-dates', workbook({ Court: rows }, bookType));
    expect(values.map((row) => row[2])).toEqual(['13:30', '01:30', refused('AM or PM'), '09:15']);
  });

  test('prefers a visible sheet, and never reads a hidden one', async () => {
    const providers = {
      rows: [
        [...header, 'phone'],
        ['8', 'Old'],
      ],
      hidden: true,
    };
    expect(
      await read('providers', workbook({ providers, Now: [header, ['7', 'Ida', day(45369)]] })),
    ).toMatchObject({
      values: ida,
      notices: ['The hidden sheet "providers" was not read.'],
    });
    await expect(read('providers', workbook({ Notes: [['Hello']], providers }))).rejects.toThrow(
      'Only the hidden sheet "providers" fits',
    );
  });

  const three = [
    ['number', 'name'],
    ['7', 'Ida'],
    ['8', 'Bo'],
    ['9', 'Cy'],
  ];
  const hiddenNotices = [
    'Line 3 is hidden or filtered out, and was read too.',
    'The column "name" is hidden, and was read too.',
  ];

  test('names its hidden rows and columns', async () => {
    const layout = {
      '!rows': [{}, {}, { hidden: true }],
      '!cols': [{ wch: 9 }, { wch: 9, hidden: true }],
    };
    const book = workbook({ Homes: { rows: three, ...layout } });
    expect(await read('providers', book)).toMatchObject({ rowCount: 3, notices: hiddenNotices });
  });

  const ods = (tables) =>
    edited(homes('ods'), {
      'content.xml': (xml) =>
        xml
          .replace(
            '</office:automatic-styles>',
            '<style:style style:name="gone" style:family="table"><style:table-properties table:display="false"/></style:style>$&',
          )
          .replace(/<table:table [^]*<\/table:table>/, tables),
    });
  const odsRow = (cells, more = '', each = '') =>
    `<table:table-row ${more}>${cells.map((text) => `<table:table-cell office:value-type="string" ${each}><text:p>${text}</text:p></table:table-cell>`).join('')}<table:table-cell table:number-columns-repeated="16000"/></table:table-row>`;

  test('names what it hides as .ods', async () => {
    const rows = three
      .map((cells, index) => odsRow(cells, index === 2 ? 'table:visibility="filter"' : ''))
      .join('');
    const rest = odsRow([], 'table:number-rows-repeated="1048000"');
    const book = ods(
      `<table:table table:name="Old &amp; gone" table:style-name="gone">${rows}</table:table>
       <table:table table:name="Now"><table:table-column/><table:table-column table:visibility="collapse"/>${rows}${rest}</table:table>`,
    );
    expect(await read('providers', book)).toMatchObject({
      rowCount: 3,
      notices: ['The hidden sheet "Old & gone" was not read.', ...hiddenNotices],
    });
  });

  test('as .ods, goes by what a cell shows when the format is that of its column', async () => {
    const cell = (type, value, shown) =>
      `<table:table-cell office:value-type="${type}" office:${value}><text:p>${shown}</text:p></table:table-cell>`;
    const cells = [
      cell('float', 'value="41"', '0041'),
      cell('time', 'time-value="PT06H30M00S"', '06:30:00 AM'),
      cell('percentage', 'value="0.5"', '50%'),
    ];
    const book = ods(
      `<table:table table:name="A">${odsRow(['clientId', 'time', 'hearing'])}<table:table-row>${cells.join('')}</table:table-row></table:table>`,
    );
    expect(await valuesOf('court-dates', book)).toEqual([['0041', '06:30', '50%']]);
  });

  const merge = (top, left, bottom, right) => ({
    s: { r: top, c: left },
    e: { r: bottom, c: right },
  });

  test.each(['xlsx', 'biff8', 'ods'])('has one value in a merged cell of %s', async (bookType) => {
    const rows = [
      ['providerNumber', 'name', 'district'],
      [],
      ['7', 'Elm', 'Left beneath'],
      [null, 'Oak', 'North'],
      ['8', 'Ash', 'South'],
      [],
      [null, 'Fir'],
    ];
    const merges = [merge(0, 0, 1, 0), merge(2, 1, 2, 2), merge(2, 0, 3, 0), merge(4, 0, 5, 0)];
    expect(
      await valuesOf('schools', workbook({ Schools: { rows, '!merges': merges } }, bookType)),
    ).toEqual([
      ['7', 'Elm', null],
      ['7', 'Oak', 'North'],
      ['8', 'Ash', 'South'],
      [refused('Fill this in'), 'Fir', null],
    ]);
  });

  test('asks about an amount that is merged over two rows', async () => {
    const rows = [
      ['providerNumber', 'pet', 'quantity'],
      ['7', 'Cat', 4],
      ['7', 'Dog'],
    ];
    const { errors } = await read(
      'pets',
      workbook({ Pets: { rows, '!merges': [merge(1, 2, 2, 2)] } }),
    );
    expect(errors).toEqual([
      { line: 2, column: 'quantity', message: expect.stringContaining('or their sum') },
    ]);
  });

  describe('is refused', () => {
    const padded = () => edited(homes(), { [SHEET]: (xml) => xml + ' '.repeat(41 * 2 ** 20) });

    /** Each header of the zip says that its part is small. */
    function understated(zip) {
      for (const [signature, offset] of [
        ['PK\x01\x02', 24],
        ['PK\x03\x04', 22],
      ]) {
        for (let at = zip.indexOf(signature); at >= 0; at = zip.indexOf(signature, at + 1)) {
          zip.writeUInt32LE(Math.min(zip.readUInt32LE(at + offset), 50_000), at + offset);
        }
      }
      return zip;
    }

    test.each([
      [
        'past 5 MB as .xls',
        () => Buffer.concat([homes('biff8'), Buffer.alloc(5 * 2 ** 20)]),
        'larger than 5 MB',
      ],
      [
        'past 10 MB',
        () => Buffer.concat([homes(), Buffer.alloc(10 * 2 ** 20)]),
        'larger than 10 MB',
      ],
      ['if it unpacks hugely', padded, 'unpacks to more than 40 MB'],
      ['if it understates how it unpacks', () => understated(padded()), 'damaged'],
      [
        'if it repeats a cell without end',
        () =>
          ods(
            `<table:table table:name="A">${odsRow(['x'], 'table:number-rows-repeated="1000000"', 'table:number-columns-repeated="400"')}</table:table>`,
          ),
        'more than a million cells',
      ],
      ['if it is cut short', () => homes().subarray(0, 3000), 'damaged'],
    ])('%s', async (_why, make, cause) => {
      await expect(read('providers', make())).rejects.toThrow(cause);
    });
  });

  test('that Hearth wrote holds any text as text, and gives it back', async () => {
    const parts = fc.constantFrom(
      "'",
      '=',
      '-',
      '@',
      '0',
      'N/A',
      'null',
      '#REF!',
      '_x0041_',
      '&amp;',
      '<b>',
      '"',
      ' r="B9" ',
      'a\nb',
      'é王😀',
    );
    const texts = fc
      .sample(fc.array(parts, { minLength: 1, maxLength: 3 }), { seed: 1, numRuns: 1000 })
      .map((chosen) => chosen.join('').trim());
    const lines = [['providerNumber', 'district'], ...texts.map((text) => ['007', text])];
    const book = await buffer(writeWorkbook('schools', [false, false], [lines]));
    const cells = readWithSheetJs(book, { dense: true }).Sheets.schools['!data'];
    expect(cells.map(([, { t, v, f }]) => [t, v, f])).toEqual(
      lines.map(([, text]) => ['s', text, undefined]),
    );
    expect(await valuesOf('schools', book)).toEqual(lines.slice(1));
  });

  test('whose rows fail to come is never finished', async () => {
    async function* failing() {
      yield [['pet']];
      throw new Error('The database went away');
    }
    await expect(buffer(writeWorkbook('pets', [false], failing()))).rejects.toThrow('went away');
  });
});

describe('a totals row', () => {
  const pets = (...more) =>
    ['providerNumber,pet,quantity', '7,Cat,1', '7,Total,2', ...more].join('\n');

  test.each([
    'Total,,3',
    ',Grand Total:,3',
    '7 Total,,3',
    ',,3',
    '(2 rows affected)',
    'TOTALS,2,"1,003.00"',
  ])('%s is named and not read', async (row) => {
    expect(await read('pets', pets(row))).toMatchObject({
      rowCount: 2,
      values: [
        ['7', 'Cat', 1],
        ['7', 'Total', 2],
      ],
      notices: ['Line 4 is a totals row and was not read.'],
    });
  });

  test('is not a row that only lacks its home', async () => {
    expect(await read('pets', pets(',,3', ',Dog,3'))).toMatchObject({ rowCount: 4, notices: [] });
  });
});

describe('a day-first date', () => {
  const header = 'providerNumber,name,beginDate';

  test.each([
    ['a date column', `${header}\n7,Elm,3/18/2024\n7,Oak,18/3/2024`, '"18/3/2024" on line 3'],
    [
      'a range',
      'providerNumber,name,Date range\n7,Elm,3/4/2024 - 25/6/2024',
      '"25/6/2024" on line 2',
    ],
    [
      'an unknown column',
      `${header},changed\n7,Elm,3/4/2024,18-03-2024 10:00`,
      '"18-03-2024" on line 2',
    ],
    ['the title', `Printed 18.03.2024\n${header}\n7,Elm,3/4/2024`, '"18.03.2024" on line 1'],
  ])('in %s refuses the file', async (_where, content, seen) => {
    await expect(read('schools', content)).rejects.toThrow(`${seen} has the day first`);
  });

  test('in a title does no harm to dates that read one way', async () => {
    expect(await valuesOf('schools', `Printed 18/03/2024\n${header}\n7,Elm,2024-03-04`)).toEqual([
      ['7', 'Elm', '2024-03-04'],
    ]);
  });
});

describe('the time in a court date', () => {
  test('fills an empty time, and may not differ from another', async () => {
    const { values, errors } = await read(
      'court-dates',
      'clientId,date,time\n7,3/18/2027 1:30 PM,\n7,3/19/2027 1:30,\n7,3/20/2027 0:00,9 AM\n7,3/21/2027 13:30,1:30 PM\n7,3/22/2027 2 PM,3 PM',
    );
    expect(values.map((row) => row[2])).toEqual([
      '13:30',
      refused('AM or PM'),
      '09:00',
      '13:30',
      '15:00',
    ]);
    expect(errors).toEqual([
      { line: 6, column: 'time', message: expect.stringContaining('another time, 2 PM') },
    ]);
  });

  test('is kept by a file that has no column for it', async () => {
    const content = 'clientId,date,location\n7,2027-03-18T13:30:00,Room 4\n7,2027-03-19,Room 5';
    expect(await valuesOf('court-dates', content)).toEqual([
      ['7', '2027-03-18', '13:30', 'Room 4'],
      ['7', '2027-03-19', null, 'Room 5'],
    ]);
  });
});

import { homeSections } from '@hearth/contracts';
import { owners } from '../sections/owners';
import { readTable } from './read-table';
import { withScratchFile } from './scratch-file';

const section = homeSections.find(({ name }) => name === 'pets');
const table = { section, owner: owners.home, ownerKey: 'providerId' };

async function walk(rows) {
  const all = [];
  for await (const row of rows) all.push(row);
  return all;
}

test('the rows of a long CSV file come whole, with their lines, each time that they are walked', async () => {
  const names = Array.from({ length: 30_000 }, (_, index) => `Zoë "${index}"\nthe cat`);
  const lines = names.map((name) => `1,"${name.replaceAll('"', '""')}"\n`);
  const content = `providerNumber,pet\n${lines.join('')}`.replaceAll('\n', '\r\n');
  await withScratchFile([content], async (path) => {
    const { rows, rowCount } = await readTable(path, table);
    const expected = names.map((name, index) => ({ number: 2 + 2 * index, cells: ['1', name] }));
    expect(rowCount).toBe(30_000);
    expect(await walk(rows)).toEqual(expected);
    expect(await walk(rows)).toEqual(expected);
  });
});

import { mergeDrafts } from './merge';
import { locate, withRowIds } from './rows';

const trip = { to: { kind: 'text', label: 'To' }, miles: { kind: 'number', label: 'Miles' } };
const fields = {
  notes: { kind: 'text', multiline: true },
  dose: { kind: 'text' },
  date: { kind: 'date' },
  ticks: { kind: 'choices' },
  photoIds: { kind: 'files' },
  trips: { kind: 'rows', noun: 'trip', fields: trip },
};
const row = (rowId, to, miles = '10') => ({ rowId, to, miles });
const [derby, salina] = [row('a', 'Derby'), row('b', 'Salina')];
const base = {
  notes: 'Morning.',
  dose: '',
  date: '2026-01-01',
  ticks: ['a'],
  photoIds: [],
  trips: [derby, salina],
};
const merge = (mine, theirs) =>
  mergeDrafts(fields, base, { ...base, ...mine }, { ...base, ...theirs });
const trips = (mine, theirs) => merge({ trips: mine }, { trips: theirs }).merged.trips;

test('what only one device changed is taken from it', () => {
  expect(merge({ notes: '' }, { date: '2026-01-02' })).toEqual({
    merged: { ...base, notes: '', date: '2026-01-02' },
    clashes: [],
  });
});

test('narratives that both changed are both kept, and one that goes on from the other is not doubled', () => {
  expect(merge({ notes: 'Mine' }, { notes: 'Theirs' }).merged.notes).toBe('Theirs\n\nMine');
  expect(merge({ notes: 'Morning. Noon.' }, { notes: 'Morning. Noon. Night.' }).merged.notes).toBe(
    'Morning. Noon. Night.',
  );
});

test('ticks and photos that either added are kept, and those that either took away are gone', () => {
  const [one, two] = [{ id: '1' }, { id: '2' }];
  expect(
    merge({ ticks: ['a', 'b'], photoIds: [one] }, { ticks: ['c'], photoIds: [two] }).merged,
  ).toMatchObject({
    ticks: ['b', 'c'],
    photoIds: [one, two],
  });
});

test('a single value that both changed is left for a person to choose', () => {
  expect(
    merge({ date: '2026-01-02', dose: '5 mg' }, { date: '2026-01-03', dose: '15 mg' }),
  ).toMatchObject({
    merged: { date: '2026-01-02', dose: '5 mg' },
    clashes: [
      { path: ['dose'], theirs: '15 mg' },
      { path: ['date'], theirs: '2026-01-03' },
    ],
  });
});

test('a row that both edited stays one row, with the changes of both', () => {
  expect(trips([row('a', 'Derby', '12'), salina], [row('a', 'Derby, KS'), salina])).toEqual([
    row('a', 'Derby, KS', '12'),
    salina,
  ]);
});

test('a row that one removed is gone, unless the other changed it', () => {
  expect(trips([derby], [salina])).toEqual([]);
  expect(trips([derby], [derby, row('b', 'Salina', '90')])).toEqual([
    derby,
    row('b', 'Salina', '90'),
  ]);
});

test('rows that each added are both kept, and the same one added by both is one', () => {
  const added = (mine, theirs) => trips([...base.trips, mine], [...base.trips, theirs]).slice(2);
  expect(added(row('c', 'Hays'), row('d', 'Pratt'))).toEqual([row('c', 'Hays'), row('d', 'Pratt')]);
  expect(added(row('c', 'Hays'), row('d', 'Hays'))).toEqual([row('d', 'Hays')]);
});

test('a clash in a row is found again after the rows above it have gone', () => {
  const { merged, clashes } = merge(
    { trips: [derby, row('b', 'Salina', '90')] },
    { trips: [row('b', 'Salina', '98')] },
  );
  expect(clashes).toEqual([{ path: ['trips', 'b', 'miles'], theirs: '98' }]);
  expect(locate(fields, merged, clashes[0].path)).toMatchObject({
    name: 'trips.0.miles',
    label: 'Trip 1: Miles',
    value: '90',
  });
});

test('rows that were saved without ids get the same ones on every device, and twins get two', () => {
  const open = () => withRowIds(fields, { trips: [{ to: 'Derby' }, { to: 'Derby' }, derby] }).trips;
  const [first, second, third] = open();
  expect(open()).toEqual([first, second, derby]);
  expect(first).toMatchObject({ to: 'Derby', miles: '' });
  expect(new Set([first.rowId, second.rowId, third.rowId]).size).toBe(3);
});

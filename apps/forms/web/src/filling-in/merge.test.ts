import { mergeDrafts } from './merge';

const fields = {
  notes: { kind: 'text', multiline: true },
  date: { kind: 'date' },
  ticks: { kind: 'choices' },
};
const base = { notes: 'Morning.', date: '2026-01-01', ticks: [] };
const merge = (mine, theirs) =>
  mergeDrafts(fields, base, { ...base, ...mine }, { ...base, ...theirs });

test('what only one device changed is taken from it', () => {
  expect(merge({ notes: '' }, { date: '2026-01-02' })).toEqual({
    merged: { notes: '', date: '2026-01-02', ticks: [] },
    dropped: [],
  });
});

test('texts and ticks that both changed are both kept, and a text that goes on from the other is not doubled', () => {
  expect(
    merge({ notes: 'Mine', ticks: ['a'] }, { notes: 'Theirs', ticks: ['a', 'b'] }).merged,
  ).toMatchObject({ notes: 'Theirs\n\nMine', ticks: ['a', 'b'] });
  expect(merge({ notes: 'Morning. Noon.' }, { notes: 'Morning. Noon. Night.' }).merged.notes).toBe(
    'Morning. Noon. Night.',
  );
});

test('a single value that both changed is named, so that its owner can be told', () => {
  expect(merge({ date: '2026-01-02' }, { date: '2026-01-03' })).toMatchObject({
    merged: { date: '2026-01-02' },
    dropped: ['date'],
  });
});

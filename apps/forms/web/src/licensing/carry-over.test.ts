import { carriedOver } from './carry-over';

const options = [{ key: 'qa' }];
const definition = {
  sections: [
    {
      questions: [
        { key: 'qcounty', kind: 'text', prefill: 'county' },
        { key: 'qone', kind: 'choice', options },
        { key: 'qmany', kind: 'choices', options },
        { key: 'qscan', kind: 'files' },
        { key: 'qday', kind: 'date', prefill: 'today' },
        { key: 'qtrue', kind: 'tick', required: true },
        { key: 'qsigned', kind: 'signature' },
      ],
    },
  ],
};
const scan = { id: 'file', name: 'scan.pdf' };
const answers = {
  ...{ qcounty: 'Reno', qone: 'qgone', qmany: ['qa', 'qgone'], qscan: [scan.id], qold: 'x' },
  ...{ qday: '2025-01-01', qtrue: true, qsigned: 'Rosa' },
};
const earlier = [
  { id: 'last', answers, files: [scan] },
  { id: 'returned', answers: { qcounty: 'Rice' }, files: [] },
];
const onRecord = { qcounty: 'Pratt', qday: '2026-01-01' };

test('a renewal starts from the answers that still fit, the records and no signature', () => {
  expect(carriedOver(definition, { earlier, reason: null }, onRecord)).toEqual({
    ...onRecord,
    qone: null,
    qmany: ['qa'],
    qscan: [scan],
  });
});

test('a returned form starts as it was typed', () => {
  expect(
    carriedOver(definition, { earlier: earlier.toReversed(), reason: 'Why?' }, onRecord),
  ).toEqual({
    ...onRecord,
    qcounty: 'Rice',
  });
});

import { fromLead } from './from-lead';

test.each([
  [null, ['IL'], 'IL'],
  ['Ill', ['IL'], 'IL'],
  ['Missouri', ['IL'], undefined],
  ['mo.', ['IL', 'MO'], 'MO'],
  [null, ['IL', 'MO'], undefined],
])('a lead in %s, where %j are served, starts in %s', (state, served, expected) => {
  const lead = { answers: { state }, name: 'Ann Baker', reference: 'I-1001' };
  expect(fromLead(lead, served).state).toBe(expected);
});

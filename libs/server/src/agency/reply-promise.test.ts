import { sourceOf } from '@hearth/testing';

let rules;
beforeAll(async () => (rules = await sourceOf(import.meta.dirname, 'reply-promise.ts')));

const promise = {
  timeZone: 'America/Chicago',
  replyDays: 2,
  workingDays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday'],
  opensAt: '08:00',
  closesAt: '17:00',
  closedDays: [{ date: '2026-12-25' }],
};

test.each([
  ['a Tuesday morning', '2026-12-15T09:00-06:00', '2026-12-17T17:00-06:00', true],
  ['closing time', '2026-12-15T17:00-06:00', '2026-12-17T17:00-06:00', false],
  ['a Tuesday night', '2026-12-15T23:30-06:00', '2026-12-17T17:00-06:00', false],
  ['before the office opens', '2026-12-16T07:59-06:00', '2026-12-17T17:00-06:00', false],
  ['opening time', '2026-12-16T08:00-06:00', '2026-12-18T17:00-06:00', true],
  ['a Saturday', '2026-12-19T10:00-06:00', '2026-12-22T17:00-06:00', false],
  ['before a closed day', '2026-12-23T10:00-06:00', '2026-12-28T17:00-06:00', true],
  ['on a closed day', '2026-12-25T10:00-06:00', '2026-12-29T17:00-06:00', false],
  ['before the clocks change', '2027-03-12T10:00-06:00', '2027-03-16T17:00-05:00', true],
])('the promise and the office: %s', (_when, sent, due, open) => {
  expect(rules.answerDue(promise, new Date(sent)).getTime()).toBe(Date.parse(due));
  expect(rules.isOfficeOpen(promise, new Date(sent))).toBe(open);
});

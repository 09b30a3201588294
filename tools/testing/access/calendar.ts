// The part of the children service that is about appointments and visits.
import { day } from '../placing';
import { caseworkers } from './people';
import { done, fresh } from './scenes';

export const rules = [[/^(POST|PUT) .*{providerId}.*\/appointments/, [...caseworkers, 'foster']]];

let minute = 0;

/** Each at a time of its own, or it would be on the calendar already. */
const plan = () => ({
  kind: 'Doctor',
  date: day(-1),
  time: new Date(++minute * 60_000).toISOString().slice(11, 16),
});

const ofEntry =
  (bodyOf) =>
  async ({ admin, childId }) => {
    const { id, ...planned } = fresh(plan());
    await done(admin.post(`/children/children/${childId}/appointments`, { id, ...planned }));
    return { id, body: bodyOf(planned) };
  };

export const ownLine = () => ({ ...plan(), attendance: '', endDate: '' });

export const scenes = [
  [/\/appointments$/, () => ({ body: fresh(plan()) })],
  [/\/appointments\/{id}$/, ofEntry((planned) => ({ ...planned, version: 1, who: 'Dr. Cole' }))],
  [/\/appointments\/{id}\/attendance$/, ofEntry(() => ({ version: 1, attendance: 'Missed' }))],
  [
    /\/appointments\/{id}\/answer$/,
    ofEntry(({ date }) => ({ date, was: null, attendance: 'Missed' })),
  ],
  [/\/appointments\/{id}\/removal$/, ofEntry(() => ({ version: 1, removed: true }))],
];

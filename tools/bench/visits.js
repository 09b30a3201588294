import { randomUUID } from 'node:crypto';

// A screen is the calls that it makes at once, each a path and, for a write, a body.
const at = (service, { providerId }) => `/${service}/providers/${providerId}`;
const reading = (...paths) => paths.map((path) => [path]);

const dailyLog = (family) => ({
  id: randomUUID(),
  memberId: family.memberId,
  childId: family.childId,
  date: family.today,
  notes: 'A calm day. Homework before dinner, and in bed by nine.',
});

export const submitLog = (family) => [`${at('forms', family)}/daily-logs`, dailyLog(family)];

function claimMileage(family) {
  const { today: date, childId, memberId } = family;
  const trip = {
    date,
    childIds: [childId],
    from: 'Wichita, KS',
    to: 'Derby, KS',
    miles: 10,
    purpose: 'Family visit',
  };
  return [`${at('forms', family)}/mileage`, { id: randomUUID(), memberId, trips: [trip] }];
}

const askWorker = (family) => [
  `${at('provider-records', family)}/requests`,
  { id: randomUUID(), kind: 'message', description: 'Could you call us this week?' },
];

function recordDose({ childId, orderId, ...family }) {
  const dose = {
    id: randomUUID(),
    childId,
    orderId,
    at: new Date().toISOString(),
    outcome: 'Given',
  };
  return [`${at('children', family)}/doses`, dose];
}

const threadOf = (family) => `${at('provider-records', family)}/requests/${family.requestId}`;

const reply = (family) => [
  `${threadOf(family)}/replies`,
  { id: randomUUID(), text: 'Thursday after school works for us.' },
];

const home = (family) =>
  reading(
    '/session',
    `/providers/${family.providerId}/todos`,
    `${at('provider-records', family)}/profile`,
    `${at('children', family)}/doses`,
    `${at('children', family)}/agenda`,
    `${at('forms', family)}/context`,
  );

const child = (family) => {
  const path = `${at('children', family)}/children/${family.childId}`;
  return reading(path, `${path}/medications`);
};

const logs = (family) =>
  reading(`${at('forms', family)}/daily-logs`, `${at('forms', family)}/context`);

/** The screens that a family goes through, round and round. One in four submits something. */
export const familyScreens = [
  home,
  child,
  logs,
  (family) => [submitLog(family)],
  (family) =>
    reading(
      `${at('provider-records', family)}/training`,
      `${at('provider-records', family)}/training-hours`,
    ),
  home,
  (family) => reading(`${at('forms', family)}/mileage`, `${at('forms', family)}/past-trips`),
  (family) => [claimMileage(family)],
  (family) => reading(`${at('forms', family)}/statements`),
  (family) => reading(`${at('agreements', family)}/agreements`),
  home,
  () => reading('/content-management/published?kind=announcements'),
  (family) => reading(`/providers/${family.providerId}/requests`),
  (family) => [askWorker(family)],
  child,
  (family) => [recordDose(family)],
  () => reading('/notices'),
  (family) => reading(`/providers/${family.providerId}/conversations`, threadOf(family)),
  (family) => [reply(family)],
  home,
];

/** A worker's screens, each about one of their families. */
export const staffScreens = [
  () => reading('/work-queue?scope=mine'),
  () => reading('/provider-records/providers?scope=mine'),
  (family) => reading(`/provider-records/providers?search=${family.homeNumber}`),
  home,
  child,
  logs,
  (family) => [
    [
      `${at('provider-records', family)}/pets`,
      { id: randomUUID(), pet: `Dog ${randomUUID()}`, quantity: 1 },
    ],
  ],
  (family) => reading(`/children/children?search=${family.childNumber}`),
  () => reading('/work-queue?scope=all'),
  (family) => reading(`/children/children/${family.childId}/matches`),
  (family) => reading('/conversations?show=unread', threadOf(family)),
  (family) => [reply(family)],
];

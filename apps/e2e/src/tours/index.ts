import { can } from '@hearth/contracts';
import { allRoutes } from '@hearth/domains';
import * as agreements from './agreements';
import * as builder from './builder';
import * as content from './content';
import * as records from './records';
import * as requirements from './requirements';

const written = {
  ...records.tours,
  ...agreements.tours,
  ...content.tours,
  ...builder.tours,
  ...requirements.tours,
};
export const needingAnId = { ...records.needingAnId, ...agreements.needingAnId };

/** These need a state that a journey sets up, and are checked there. */
const inJourneys = ['/onlinetraining/step', '/enforce-password-change'];

const covered = [
  ...Object.values(written).flatMap(([, tour]) => tour.map((path) => path.split('?')[0])),
  ...Object.values(needingAnId).flat(),
  ...inJourneys,
];

/** A screen that no tour names is opened all the same: by a family if it may, and else by an Admin. */
const others = allRoutes
  .filter(({ path }) => !covered.includes(path.replace(':', '')))
  .map(({ path, access }) => [
    path,
    typeof access === 'string' || can({ roles: ['FosterHome'] }, access)
      ? ['foster', [path]]
      : ['admin', [`${path}?@`]],
  ]);

export const tours = { ...written, ...Object.fromEntries(others) };

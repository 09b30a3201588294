import { agreementPaths, agreementReference, openStatuses } from '@hearth/agreements-contract';
import {
  and,
  is,
  isAmong,
  not,
  pick,
  rowsOf,
  select,
  type Condition,
  type Table,
} from '@hearth/server/database';
import { todoSource, type Viewer } from '@hearth/server/todos';
import { filedBy, isOutdated, isReissuable, isSignable } from './conditions';
import { StoredAgreement } from './entities';

type Where = (agreement: Table<StoredAgreement>, viewer: Viewer) => Condition;

interface Waiting {
  only: 'family' | 'staff';
  where: Where;
  text: string;
  screen: keyof typeof agreementPaths;
  passive?: boolean;
}

const unsigned = (agreement: Table<StoredAgreement>) =>
  and(is(agreement.status, 'issued'), isSignable(agreement));
const onScreen: Where = (agreement) => and(unsigned(agreement), not(agreement.wantsPaper));
const onPaper: Where = (agreement) => and(unsigned(agreement), agreement.wantsPaper);
const toReplace: Where = (agreement) =>
  and(isAmong(agreement.status, openStatuses), isOutdated(agreement));

/** Replacing an agreement takes the place of its next step. */
const upToDate =
  (where: Where): Where =>
  (agreement, viewer) =>
    and(where(agreement, viewer), not(toReplace(agreement, viewer)));

const waiting: Waiting[] = [
  {
    only: 'family',
    where: upToDate(onScreen),
    text: 'Sign agreement {{reference}}',
    screen: 'sign',
  },
  {
    only: 'family',
    where: upToDate(onPaper),
    text: 'Waiting for a paper copy of {{reference}}',
    screen: 'sign',
    passive: true,
  },
  {
    only: 'staff',
    where: upToDate(onScreen),
    text: 'Waiting for the family to sign {{reference}}',
    screen: 'view',
    passive: true,
  },
  {
    only: 'staff',
    where: upToDate(onPaper),
    text: 'Get {{reference}} signed on paper',
    screen: 'view',
  },
  {
    only: 'staff',
    where: upToDate((agreement, viewer) =>
      and(is(agreement.status, 'signed'), not(filedBy(viewer, agreement))),
    ),
    text: 'Acknowledge agreement {{reference}}',
    screen: 'acknowledge',
  },
  {
    only: 'staff',
    where: upToDate((agreement, viewer) =>
      and(is(agreement.status, 'signed'), filedBy(viewer, agreement)),
    ),
    text: 'Waiting for a colleague to acknowledge {{reference}}',
    screen: 'view',
    passive: true,
  },
  {
    only: 'staff',
    where: toReplace,
    text: 'Replace agreement {{reference}}: the rate or the begin date has changed',
    screen: 'view',
  },
  {
    only: 'staff',
    where: (agreement) => and(is(agreement.status, 'rejected'), isReissuable(agreement)),
    text: 'Reissue rejected agreement {{reference}}',
    screen: 'view',
  },
];

export const agreementTodos = waiting.map(({ only, where, text, screen, passive }) =>
  todoSource({
    kind: 'agreements',
    about: 'case',
    only,
    rows(_audience: unknown, viewer: Viewer) {
      const agreement = rowsOf(StoredAgreement);
      return select({
        ...pick(agreement, 'id', 'providerId', 'childId', 'number'),
        at: agreement.movedAt,
        child: agreement.childName,
      })
        .from(agreement)
        .where(and(where(agreement, viewer)));
    },
    describe: ({ id, number, child }) => ({
      title: { text, values: { reference: agreementReference(number) } },
      detail: { text: 'For {{child}}', values: { child } },
      clock: 'waiting',
      passive,
      link: `${agreementPaths[screen]}?id=${id}`,
    }),
  }),
);

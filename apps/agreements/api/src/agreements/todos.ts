import { agreementPaths, agreementReference, openStatuses } from '@hearth/agreements-contract';
import type { Caller } from '@hearth/contracts';
import { sqlList } from '@hearth/server/database';
import type { TodoSource } from '@hearth/server/todos';
import { filedBy, OUTDATED, REISSUABLE, SIGNABLE } from './conditions';

interface Waiting {
  only: 'family' | 'staff';
  where: string | ((caller: Caller) => string);
  text: string;
  screen: keyof typeof agreementPaths;
  passive?: boolean;
}

const UNSIGNED = `status = 'issued' AND ${SIGNABLE}`;
const [ON_SCREEN, ON_PAPER] = [`${UNSIGNED} AND NOT wants_paper`, `${UNSIGNED} AND wants_paper`];
const TO_REPLACE = `status IN (${sqlList(openStatuses)}) AND ${OUTDATED}`;
/** Replacing an agreement takes the place of its next step. */
const upToDate = (where: string) => `${where} AND NOT (${TO_REPLACE})`;

const waiting: Waiting[] = [
  {
    only: 'family',
    where: upToDate(ON_SCREEN),
    text: 'Sign agreement {{reference}}',
    screen: 'sign',
  },
  {
    only: 'family',
    where: upToDate(ON_PAPER),
    text: 'Waiting for a paper copy of {{reference}}',
    screen: 'sign',
    passive: true,
  },
  {
    only: 'staff',
    where: upToDate(ON_SCREEN),
    text: 'Waiting for the family to sign {{reference}}',
    screen: 'view',
    passive: true,
  },
  {
    only: 'staff',
    where: upToDate(ON_PAPER),
    text: 'Get {{reference}} signed on paper',
    screen: 'view',
  },
  {
    only: 'staff',
    where: (caller) => upToDate(`status = 'signed' AND NOT ${filedBy(caller)}`),
    text: 'Acknowledge agreement {{reference}}',
    screen: 'acknowledge',
  },
  {
    only: 'staff',
    where: (caller) => upToDate(`status = 'signed' AND ${filedBy(caller)}`),
    text: 'Waiting for a colleague to acknowledge {{reference}}',
    screen: 'view',
    passive: true,
  },
  {
    only: 'staff',
    where: TO_REPLACE,
    text: 'Replace agreement {{reference}}: the rate or the begin date has changed',
    screen: 'view',
  },
  {
    only: 'staff',
    where: `status = 'rejected' AND ${REISSUABLE}`,
    text: 'Reissue rejected agreement {{reference}}',
    screen: 'view',
  },
];

export const agreementTodos = waiting.map(
  ({
    only,
    where,
    text,
    screen,
    passive,
  }): TodoSource<{ id: string; number: number; child: string }> => ({
    kind: 'agreements',
    only,
    sql: (_audience, caller) =>
      `SELECT id, provider_id, moved_at AS at, number, child_name AS child FROM agreements.agreements a
      WHERE ${typeof where === 'string' ? where : where(caller)}`,
    describe: ({ id, number, child }) => ({
      title: { text, values: { reference: agreementReference(number) } },
      detail: { text: 'For {{child}}', values: { child } },
      clock: 'waiting',
      passive,
      link: `${agreementPaths[screen]}?id=${id}`,
    }),
  }),
);

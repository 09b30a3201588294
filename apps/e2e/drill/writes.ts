import { randomUUID } from 'node:crypto';
import { dateIn } from '@hearth/contracts';

const today = () => dateIn('America/Chicago');

const formOf = ({ session }, kind, values) => {
  const body = { id: randomUUID(), memberId: session.memberId, ...values };
  return (browser) => browser.post(`/forms/providers/${session.providerId}/${kind}`, body);
};

/**
 * The kinds of things that families send during the drill.
 *
 * - `prepare(family, mark, deployment)` returns the way to send one from a browser, as often as it
 *   takes. The mark is a word that must end up in its record and its PDF. If it throws, as it may
 *   during a fault, it is called again.
 * - `saved` is SQL for the `mark` and the `reference` of each record.
 * - `mails` and `pdfs` are how many of each, with that reference in the subject or name, one is owed.
 */
export const kinds = [
  {
    name: 'daily logs',
    prepare: (family, mark) =>
      formOf(family, 'daily-logs', { childId: family.childId, date: today(), notes: mark }),
    saved: `SELECT notes AS mark, 'L-' || number AS reference FROM forms.daily_logs JOIN forms.forms USING (id)`,
    mails: 1,
    pdfs: 1,
  },
  {
    name: 'mileage claims',
    prepare: (family, mark) =>
      formOf(family, 'mileage', {
        trips: [
          {
            date: today(),
            childIds: [family.childId],
            from: 'Wichita, KS',
            to: mark,
            miles: 10,
            purpose: 'Visit',
          },
        ],
      }),
    saved: `SELECT trip."to" AS mark, 'M-' || number AS reference FROM forms.claims claim JOIN forms.trips trip ON claim_id = claim.id`,
    mails: 1,
    pdfs: 1,
  },
];

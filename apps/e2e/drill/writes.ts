import { randomUUID } from 'node:crypto';
import { dateIn } from '@hearth/contracts';
import { agreementsOf, Client, signatureOf } from '@hearth/testing';

const today = () => dateIn('America/Chicago');

const formOf = ({ session }, kind, values) => {
  const body = { id: randomUUID(), memberId: session.memberId, ...values };
  return (browser) => browser.post(`/forms/providers/${session.providerId}/${kind}`, body);
};

/** Staff place a new child and issue the agreement, the family signs, and staff acknowledge. */
function signing(family, mark, { staff }) {
  const [childId, placementId, id, signature, acknowledgement] = Array.from({ length: 5 }, () =>
    randomUUID(),
  );
  const { providerId } = family.session;
  const agreements = `${agreementsOf(family)}/agreements`;
  return async (browser) => {
    const worker = Object.assign(new Client(browser.url), { cookie: staff.cookie });
    const steps = [
      () =>
        worker.post('/children/children', {
          id: childId,
          number: mark,
          name: `Child ${mark}`,
          birthDate: '2020-01-01',
        }),
      () =>
        worker.post(`/children/children/${childId}/placements`, {
          id: placementId,
          kind: 'Primary',
          providerId,
          beginDate: today(),
          overrideReason: 'Drill',
        }),
      () => worker.post(agreements, { id, placementId }),
      async () => {
        const body = await signatureOf(browser, await browser.read(`${agreements}/${id}`));
        if (!body.proof) throw new Error('The password could not be checked');
        return browser.post(`${agreements}/${id}/signature`, {
          ...body,
          id: signature,
          comment: mark,
        });
      },
      () => worker.post(`${agreements}/${id}/acknowledgement`, { id: acknowledgement }),
    ];
    // From the top on every try, since each step must be safe to repeat.
    let answer;
    for (const step of steps) if ((answer = await step()).status >= 300) break;
    return answer;
  };
}

/**
 * The kinds of things that families send during the drill.
 *
 * - `prepare(family, mark, families)` returns the way to send one from a browser, as often as it
 *   takes. The mark is a word that must end up in its record and its PDF.
 * - `saved` is SQL for the `mark` and the `reference` of each record, and for how many `mails` and
 *   `pdfs`, with that reference in the subject or name, it is owed.
 */
export const kinds = [
  {
    name: 'daily logs',
    prepare: (family, mark) =>
      formOf(family, 'daily-logs', { childId: family.childId, date: today(), notes: mark }),
    saved: `SELECT answers ->> 'notes' AS mark, 'L-' || number AS reference, 1 AS mails, 1 AS pdfs FROM forms.forms WHERE kind = 'daily-logs'`,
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
    saved: `SELECT trip."to" AS mark, 'M-' || number AS reference, 1 AS mails, 1 AS pdfs FROM forms.claims claim JOIN forms.trips trip ON claim_id = claim.id`,
  },
  {
    name: 'signatures',
    prepare: signing,
    saved: `SELECT comment AS mark, 'PA-' || a.number AS reference, 2 + pdfs AS mails, pdfs
      FROM agreements.agreements a JOIN agreements.steps ON agreement_id = a.id AND kind = 'sign',
      CAST(status = 'completed' AS integer) pdfs`,
  },
];

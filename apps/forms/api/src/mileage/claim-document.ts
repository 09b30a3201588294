import { column, formatCents, formatDay, heading, type DocumentData } from '@hearth/contracts';
import { claimLabels, formatRate, milesInAll, type Claim } from '@hearth/forms-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import type { Home } from '@hearth/server/access';
import { lookUp, readValue, type Db } from '@hearth/server/database';
import { momentIn } from '../filing/clock';

/** Who is paid, as a claim and a statement both say it. */
export async function payeeFacts(db: Db, home: Home) {
  const address = await readValue(db, lookUp(publishedHomes, 'billingAddress', home.id));
  return [
    { label: 'Home', value: `${home.name} (${home.number})` },
    { label: 'Address', value: address },
  ];
}

export function claimDocument(
  home: Home,
  { reference, status, payee, memberName, trips, steps, total }: Claim,
): DocumentData {
  return {
    title: `Mileage claim ${reference}`,
    subtitle: claimLabels[status],
    landscape: true,
    blocks: [
      {
        kind: 'facts',
        facts: [...payee, { label: 'Claimed by', value: memberName }],
      },
      {
        kind: 'table',
        columns: [
          column('Date', 1.1),
          column('Children', 1.5),
          column('From', 1.3),
          column('To', 1.3),
          column('Round trip', 0.8),
          column('Purpose', 2),
          column('Authorization', 1.1),
          column('Miles in all', 0.9, true),
          column('Rate', 0.7, true),
          column('Amount', 0.9, true),
        ],
        rows: trips.map((trip) => [
          formatDay(trip.date),
          trip.children,
          trip.from,
          trip.to,
          trip.roundTrip ? 'Yes' : 'No',
          trip.purpose,
          trip.authorization,
          String(milesInAll(trip)),
          formatRate(trip.mills),
          formatCents(trip.amount),
        ]),
        total: formatCents(total),
      },
      heading('Its way to payment'),
      {
        kind: 'table',
        columns: [column('Step', 1), column('By', 1), column('When', 1), column('Note', 2)],
        rows: steps.map((step) => [
          claimLabels[step.status],
          step.byName,
          momentIn(home.timeZone, new Date(step.at)),
          step.note,
        ]),
      },
    ],
  };
}

export const claimPdf = (home: Home, claim: Claim) => ({
  name: `Mileage claim ${claim.reference}`,
  about: [home.name],
  document: claimDocument(home, claim),
});

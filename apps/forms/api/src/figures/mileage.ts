import { claimReference, formPaths } from '@hearth/forms-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { is, joinedOn, pick, rowsOf, select } from '@hearth/server/database';
import { dayIn, figureSource } from '@hearth/server/figures';
import { sql } from 'kysely';
import { Batch, StoredClaim } from '../mileage/entities';

export const daysToPay = figureSource({
  figure: 'days-to-pay',
  about: 'home',
  rows() {
    const [claim, batch, home] = [rowsOf(StoredClaim), rowsOf(Batch), rowsOf(publishedHomes)];
    const day = batch.paidOn.$notNull();
    return select({
      ...pick(claim, 'id', 'providerId', 'number'),
      day,
      amount: sql<number>`greatest(${day} - ${dayIn(claim.createdAt, home.timeZone)}, 0)`,
    })
      .from(claim)
      .innerJoin(batch, joinedOn(is(batch.id, claim.batchId)))
      .innerJoin(home, joinedOn(is(home.id, claim.providerId)));
  },
  describe: ({ id, number }) => ({
    title: { text: 'Claim {{reference}}', values: { reference: claimReference(number) } },
    link: `${formPaths.claim}?id=${id}`,
  }),
});

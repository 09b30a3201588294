import { coursePassed, publishedPasses } from '@hearth/content-management-contract';
import type { DataOf } from '@hearth/contracts';
import { publishedHomes, training } from '@hearth/provider-records-contract';
import { hearth } from '@hearth/server/access';
import { agencySettings, entryId } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import {
  is,
  joinedOn,
  lookUp,
  pick,
  readFirst,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { StoredFile } from '@hearth/server/files';
import { raise } from '@hearth/server/outbox';
import { sql } from 'kysely';
import { licenseOf } from '../licenses/current-license';

const SHORTEST_WAIT_MS = 1000;

/**
 * Puts a passed online course on the person's training record, under the id of the pass. The credit
 * does not wait for the certificate: if that is still being made, the event comes again for it.
 */
export async function creditCourse(
  tx: Db,
  { passId, replaces, waitedMs = 0 }: DataOf<typeof coursePassed>,
) {
  const [passed, home] = [rowsOf(publishedPasses), rowsOf(publishedHomes)];
  const license = licenseOf(home);
  const credit = select({
    ...pick(passed, 'id', 'providerId', 'memberId', 'title', 'date', 'credits'),
    typeId: entryId('trainingTypes', 'Online'),
    sponsor: sql.val((await agencySettings(tx)).name),
    licenseNumber: license.number,
  })
    .from(passed)
    .innerJoin(home, joinedOn(is(home.id, passed.providerId)))
    .leftJoin(license, joinedOn())
    .where(is(passed.id, passId));
  const added = await readFirst(
    tx,
    sql<{ providerId: string }>`
    INSERT INTO provider_records.training (id, provider_id, member_id, name, date, units, type_id, sponsor, license_number) ${credit}
    ON CONFLICT (id) DO NOTHING RETURNING provider_id AS "providerId"`,
  );
  if (added) {
    await audit(tx, hearth, {
      ...added,
      action: 'record.create',
      section: training.name,
      subjectId: passId,
    });
  }

  const pass = await readFirst(
    tx,
    select({ fileId: lookUp(StoredFile, 'id', passed.pdfId) })
      .from(passed)
      .where(is(passed.id, passId)),
  );
  if (pass?.fileId) {
    await tx.query(
      `UPDATE provider_records.training SET certificate_id = $2, version = version + 1
       WHERE id = $1 AND (certificate_id IS NULL OR certificate_id = $3)`,
      [passId, pass.fileId, replaces],
    );
  } else if (pass) {
    const wait = Math.max(SHORTEST_WAIT_MS, waitedMs);
    await raise(
      tx,
      coursePassed,
      { passId, replaces, waitedMs: waitedMs + wait },
      new Date(Date.now() + wait),
    );
  }
}

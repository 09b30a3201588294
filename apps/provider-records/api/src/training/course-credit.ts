import { coursePassed } from '@hearth/content-management-contract';
import type { DataOf } from '@hearth/contracts';
import { training } from '@hearth/provider-records-contract';
import { hearth } from '@hearth/server/access';
import { agencySettings, entryId } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import type { Db } from '@hearth/server/database';
import { raise } from '@hearth/server/outbox';
import { CURRENT_LICENSE } from '../licenses/current-license';

const SHORTEST_WAIT_MS = 1000;

/**
 * Puts a passed online course on the person's training record, under the id of the pass. The credit
 * does not wait for the certificate: if that is still being made, the event comes again for it.
 */
export async function creditCourse(
  tx: Db,
  { passId, replaces, waitedMs = 0 }: DataOf<typeof coursePassed>,
) {
  const [added] = await tx.query<{ providerId: string }[]>(
    `INSERT INTO provider_records.training
       (id, provider_id, member_id, name, type_id, sponsor, date, units, license_number)
     SELECT pass.id, home.id, pass.member_id, pass.title, ${entryId('trainingTypes', `'Online'`)}, $2, pass.date, pass.credits, license.number
     FROM content_management.published_passes pass
     JOIN provider_records.published_homes home ON home.id = pass.provider_id
     LEFT JOIN ${CURRENT_LICENSE} ON true
     WHERE pass.id = $1
     ON CONFLICT (id) DO NOTHING RETURNING provider_id AS "providerId"`,
    [passId, (await agencySettings(tx)).name],
  );
  if (added) {
    await audit(tx, hearth, {
      ...added,
      action: 'record.create',
      section: training.name,
      subjectId: passId,
    });
  }

  const [pass] = await tx.query<{ fileId: string | null }[]>(
    `SELECT file.id AS "fileId" FROM content_management.published_passes pass
     LEFT JOIN shared.files file ON file.id = pass.pdf_id WHERE pass.id = $1`,
    [passId],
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

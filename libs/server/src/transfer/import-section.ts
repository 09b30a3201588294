import { randomUUID } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { IMPORT_PREVIEW_ROWS, type ImportAnswers, type ImportReport } from '@hearth/contracts';
import type { DataSource } from 'typeorm';
import type { Reaching } from '../access/visit';
import { agencyDate } from '../agency/agency';
import { audit } from '../audit/audit';
import type { SectionTable } from '../sections/section-table';
import { openFindings } from './findings';
import { refuseMisfit } from './fit-section';
import { countPlanned, digestPlanned, logImport, summarizeFaults } from './import-log';
import { ImportRun } from './import.entities';
import { planImport } from './plan-import';
import { readPreview } from './preview';
import { readTable } from './read-table';
import { inImport, savePlan } from './save-rows';
import { stageLines, stageStoredRows } from './stage-rows';

export interface ImportOptions extends ImportAnswers {
  actor: Reaching;
  fileName: string;
  dryRun?: boolean;
  /** The file is saved only if it does what this dry run showed. */
  previewId?: string;
  /** Told the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** Loads a file whole or not at all. One that is no table of this section is a Problem. */
export async function importSection(
  db: DataSource,
  table: SectionTable,
  source: FileHandle,
  options: ImportOptions,
): Promise<ImportReport> {
  const { actor, dryRun = false, previewId, onProgress } = options;
  const section = table.section.name;
  const file = await readTable(source, table, db.manager);
  refuseMisfit(table, file);
  // Each row is staged, planned and saved.
  let steps = 0;
  const advance = (rows: number) =>
    onProgress?.((steps += rows) / (file.rowCount || 1) / (dryRun ? 2 : 3));

  return inImport(db, table, async (tx) => {
    const findings = await openFindings(tx, table, file.columns);
    const present = file.columns.map(({ property }) => property);
    const today = await agencyDate(tx);
    const job = { tx, table, present, today, findings, answers: options, reach: actor.reach };
    for (const error of file.errors) findings.add(error);
    await stageLines(job, file, advance);
    await stageStoredRows(job);
    const { plan, totals } = await planImport(job, advance);
    const counts = await countPlanned(tx);
    for (const remark of (await table.importRemarks?.(tx)) ?? []) findings.remark(remark);

    const refused = findings.any();
    const digest = !refused && (dryRun || previewId) ? await digestPlanned(tx) : null;
    const outdated = Boolean(
      digest && previewId && !(await tx.existsBy(ImportRun, { id: previewId, section, digest })),
    );
    const saved = !dryRun && !refused && !outdated;
    if (saved) {
      await savePlan(tx, table, actor, plan, advance);
      await table.afterImport?.(tx, actor);
      await audit(tx, actor, { action: 'section.import', section, details: counts });
    }
    const id = randomUUID();
    const { created, updated } = counts;
    const fileName = options.fileName.replace(/\p{C}/gu, '').slice(0, 200);
    const run = { id, section, fileName, digest, created, updated };
    // A run that changes nothing leaves the one before it to be undone.
    const isLast = saved && created + updated > 0;
    await logImport(tx, { ...run, actorId: actor.caller?.id ?? null, saved: isLast }, refused);
    onProgress?.(1);
    return {
      id,
      saved,
      outdated,
      ...counts,
      totals,
      notices: [...file.notices, ...findings.notices()],
      ...(await summarizeFaults(tx, id)),
      preview: await readPreview(tx, table, actor.reach, id, 0, IMPORT_PREVIEW_ROWS),
    };
  });
}

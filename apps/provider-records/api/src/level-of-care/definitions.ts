import type { Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import type { Db } from '@hearth/server/database';
import { pdfOnly, saveUpload, StoredFile } from '@hearth/server/files';
import type { Platform } from '@hearth/server/platform';
import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';

/** A file that the agency shows to every home. */
@Entity({ schema: 'provider_records', name: 'agency_documents' })
export class AgencyDocument {
  @PrimaryColumn('text') name!: string;
  @Column('uuid') @ForeignKey(() => StoredFile) fileId!: string;
}

const name = 'level-of-care-definitions';

export async function findDefinitions(db: Db): Promise<StoredFile | null> {
  const document = await db.findOneBy(AgencyDocument, { name });
  return document && db.findOneBy(StoredFile, { id: document.fileId });
}

export async function replaceDefinitions(
  platform: Platform,
  { caller, ip, reach }: Visit,
  upload: Parameters<typeof saveUpload>[2],
) {
  const file = await saveUpload(platform, { caller, ip, reach }, upload, pdfOnly);
  await platform.db.transaction(async (tx) => {
    await tx.upsert(AgencyDocument, { name, fileId: file.id }, ['name']);
    await audit(tx, { caller, ip }, { action: 'record.update', section: name, subjectId: file.id });
  });
  return file;
}

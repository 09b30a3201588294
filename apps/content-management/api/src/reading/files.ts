import { can, contentKinds, editPermission, kindNames } from '@hearth/contracts';
import {
  download,
  found,
  sendFile,
  StoredFile,
  type Db,
  type Platform,
  type Visit,
} from '@hearth/server';
import { binder } from '../items/queries';
import { checkedId } from './published';
import { readerOf, settled, visibleTo } from './readers';

/** A file is had through a version that the caller may read, or of a kind that they edit. */
async function reachFile(db: Db, visit: Visit | undefined, id: string): Promise<StoredFile> {
  const edited = kindNames.filter(
    (name) => visit && can(visit.caller, editPermission(contentKinds[name])),
  );
  const { bind, parameters } = binder();
  const [held] = await db.query<object[]>(
    `SELECT 1 AS held FROM content_management.version_files
     JOIN content_management.versions v ON v.id = version_id
     JOIN content_management.items item ON item.id = v.item_id
     WHERE file_id = ${bind(checkedId(id))} AND (item.kind = ANY(${bind(edited)})
       OR (v.version = item.live_version AND ${visibleTo(await readerOf(db, visit), bind)}))
     LIMIT 1`,
    parameters,
  );
  found(held);
  return db.findOneByOrFail(StoredFile, { id });
}

/** A picture is part of a page, and not a download for the audit trail. */
export async function sendContentFile(platform: Platform, asking: Visit | undefined, id: string) {
  const visit = settled(asking);
  const { name, contentType } = await reachFile(platform.db.manager, visit, id);
  const isPicture = contentType === 'image/jpeg';
  if (visit && !isPicture) return sendFile(platform, visit, id);
  return download(await platform.files.read(id), name, contentType);
}

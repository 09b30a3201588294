import { contentKinds, editPermission, kindNames } from '@hearth/content-management-contract';
import { can } from '@hearth/contracts';
import type { Visit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { download, sendFile, StoredFile } from '@hearth/server/files';
import { found } from '@hearth/server/http';
import type { Platform } from '@hearth/server/platform';
import { binder, inForce } from '../items/queries';
import { checkedId } from './published';
import { readerOf, settled, visibleTo } from './readers';

/** A file is had through a version that the caller may read, or of a kind that they edit. */
async function reachFile(db: Db, visit: Visit | undefined, id: string) {
  const edited = kindNames.filter(
    (name) => visit && can(visit.caller, editPermission(contentKinds[name])),
  );
  const reader = await readerOf(db, visit);
  const { bind, parameters } = binder();
  const [held] = await db.query<{ isPicture: boolean }[]>(
    `SELECT v.fields ->> 'fileId' IS DISTINCT FROM file_id::text AS "isPicture" FROM content_management.version_files
     JOIN content_management.versions v ON v.id = version_id JOIN content_management.items item ON item.id = v.item_id
     WHERE file_id = ${bind(checkedId(id))}
       AND (item.kind = ANY(${bind(edited)}) OR (v.version = ${inForce(bind(reader.today))} AND ${visibleTo(reader, bind)}))
     ORDER BY 1 LIMIT 1`,
    parameters,
  );
  return { ...found(held), ...(await db.findOneByOrFail(StoredFile, { id })) };
}

/** A picture is part of a page, so it comes small, and is no download for the audit trail. A scan is a file like any other. */
export async function sendContentFile(platform: Platform, asking: Visit | undefined, id: string) {
  const visit = settled(asking);
  const { name, contentType, smallerId, isPicture } = await reachFile(
    platform.db.manager,
    visit,
    id,
  );
  if (visit && !isPicture) return sendFile(platform, visit, id);
  return download(await platform.files.read((isPicture && smallerId) || id), name, contentType);
}

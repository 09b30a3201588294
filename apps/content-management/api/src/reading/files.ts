import { contentKinds, editPermission, kindNames } from '@hearth/content-management-contract';
import { can } from '@hearth/contracts';
import type { Visit } from '@hearth/server/access';
import {
  and,
  is,
  isAnyOf,
  joinedOn,
  or,
  readOne,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { download, sendFile, StoredFile } from '@hearth/server/files';
import type { Platform } from '@hearth/server/platform';
import { sql } from 'kysely';
import { VersionFile } from '../items/entities';
import { pair } from '../items/queries';
import { checkedId } from './published';
import { isVisibleTo, readerOf, settled } from './readers';

/** A file is had through a version that the caller may read, or of a kind that they edit. */
async function reachFile(db: Db, visit: Visit | undefined, id: string) {
  const edited = kindNames.filter(
    (name) => visit && can(visit.caller, editPermission(contentKinds[name])),
  );
  const reader = await readerOf(db, visit);
  const [shown, held] = [pair(), rowsOf(VersionFile)];
  const { item, version } = shown;
  const reached = await readOne(
    db,
    select({
      isPicture: sql<boolean>`${version.fields} ->> 'fileId' IS DISTINCT FROM ${held.fileId}::text`,
    })
      .from(held)
      .innerJoin(version, joinedOn(is(version.id, held.versionId)))
      .innerJoin(item, joinedOn(is(item.id, version.itemId)))
      .where(
        and(
          is(held.fileId, checkedId(id)),
          or(isAnyOf(item.kind, edited), isVisibleTo(reader, shown)),
        ),
      )
      .orderBy('isPicture')
      .limit(1),
  );
  return { ...reached, ...(await db.findOneByOrFail(StoredFile, { id })) };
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

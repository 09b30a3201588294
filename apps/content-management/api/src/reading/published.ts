import {
  contentKinds,
  inLanguage,
  withoutOutdated,
  type KindName,
  type Published,
  type PublishedQuery,
} from '@hearth/content-management-contract';
import { addDays, dateIn, timeZones } from '@hearth/contracts';
import { hasWords, queryPage, type Db } from '@hearth/server/database';
import { instantOf } from '@hearth/server/files';
import { found } from '@hearth/server/http';
import * as z from 'zod';
import { WORDS } from '../items/list-entries';
import {
  binder,
  CONTENT,
  contentOf,
  inForce,
  itemsAt,
  listedUnder,
  orderOf,
  type Bind,
  type ContentRow,
} from '../items/queries';
import { visibleTo, type Reader } from './readers';

/** Both days count. A timed event falls on the reader's days, and an all-day one on its own. */
function during({ kind, from, to, timeZone = timeZones[0] }: PublishedQuery, bind: Bind) {
  const upcoming = kind && contentKinds[kind].order === 'soonest';
  const first = from ?? (upcoming && dateIn(timeZone));
  const midnight = (day: string) => bind(instantOf(day, '00:00', timeZone));
  return [
    first && `coalesce(v.ends_at >= ${midnight(first)}, v.last_date >= ${bind(first)})`,
    to && `coalesce(v.starts_at < ${midnight(addDays(to, 1))}, v.date <= ${bind(to)})`,
  ];
}

/** A link that was saved before its category was reworded still finds it. */
const inCategory = (category: string) =>
  `(v.category = ${category} OR v.category_id IN (SELECT id FROM shared.lookup_entries WHERE ${category} = ANY(formerly || value)))`;

const readBy = <Content>({ language = 'en' }: Reader, row: ContentRow) =>
  inLanguage(
    language,
    contentKinds[row.kind].fields,
    contentOf<object>({ ...row, fields: withoutOutdated(row.fields, row.outdatedSpanish) }),
  ) as Content;

export async function listPublished(db: Db, reader: Reader, query: PublishedQuery) {
  const { kind, category, search, first } = query;
  const { bind, parameters } = binder();
  const words = bind(search ?? null);
  const conditions = [
    visibleTo(reader, bind),
    kind && listedUnder(kind, bind),
    category && inCategory(bind(category)),
    hasWords(WORDS, words),
    ...during(query, bind),
  ];
  const select = `SELECT ${CONTENT} FROM ${itemsAt(inForce(bind(reader.today)))}
    WHERE ${conditions.filter(Boolean).join(' AND ')}`;
  const orderBy = [
    `${hasWords('v.title', words)} DESC`,
    ...(first ? ['v.featured DESC'] : []),
    kind ? orderOf(contentKinds[kind], reader.state) : 'v.created_at DESC, item.number',
  ].join(', ');
  const page = await queryPage<ContentRow>(db, { select, orderBy, parameters }, query);
  return { ...page, items: page.items.map((row) => readBy<Published>(reader, row)) };
}

/** The guard checks the ids of guarded operations only. */
export const checkedId = (id: string) => found(z.guid().safeParse(id).data);

export async function getPublished<Content = Published>(
  db: Db,
  reader: Reader,
  id: string,
  kind?: KindName,
): Promise<Content> {
  const { bind, parameters } = binder();
  const [row] = await db.query<ContentRow[]>(
    `SELECT ${CONTENT} FROM ${itemsAt(inForce(bind(reader.today)))}
     WHERE item.id = ${bind(checkedId(id))} AND ${visibleTo(reader, bind)}
       AND ${kind ? `item.kind = ${bind(kind)}` : 'true'}`,
    parameters,
  );
  return readBy(reader, found(row));
}

import type { Page, Row, RowQuery, Section, Values } from '@hearth/contracts';
import { answer, call, isRefusal } from '../api/client';
import { pathQuery } from '../api/reading';
import { ownerPath, type Owner } from './owner';

/** Homes and children are the two sections that lie under no owner. */
const isRoot = ({ name }: Section) => name === 'providers' || name === 'children';

export function rowPath(section: Section, owner: Owner, id: string | null, to?: 'write'): string {
  if (isRoot(section))
    return ownerPath(
      section,
      section.owner ? { ...owner, childId: id } : { ...owner, homeId: id },
      to,
    );
  return `${ownerPath(section, owner, to)}/${section.name}${id ? `/${encodeURIComponent(id)}` : ''}`;
}

export const rowsQuery = (section: Section, owner: Owner, query: Partial<RowQuery> = {}) =>
  pathQuery<Page<Row>>(rowPath(section, owner, null), query);

export const readRow = (section: Section, owner: Owner, id: string) =>
  answer(call<Row>('get', rowPath(section, owner, id)));

export const rowQuery = (section: Section, owner: Owner, id: string) =>
  pathQuery<Row>(rowPath(section, owner, id));

export const createRow = (section: Section, owner: Owner, body: Values) =>
  answer(call<Row>('post', rowPath(section, owner, null, 'write'), { body }));

export const changeRow = (section: Section, owner: Owner, row: Row, changes: Values) =>
  answer(
    call<Row>('patch', rowPath(section, owner, row.id, 'write'), {
      body: { ...changes, version: row.version },
    }),
  );

/** One of several rows that make a whole. Where an earlier try got this far, it is brought up to date. */
export async function saveRow(section: Section, homeId: string | null, id: string, values: Values) {
  const owner = { homeId, childId: null };
  await createRow(section, owner, { ...values, id }).catch(async (error: unknown) => {
    if (!isRefusal(error, 409)) throw error;
    const own = Object.entries(values).filter(([name]) => name in section.fields);
    await changeRow(section, owner, await readRow(section, owner, id), Object.fromEntries(own));
  });
}

import {
  contentKinds,
  type KindName,
  type Listed,
  type Saved,
  type SavedQuery,
  type Saving,
} from '@hearth/content-management-contract';
import type { Page } from '@hearth/contracts';
import { answer, call, keepPreviousData, pathQuery, useQuery } from '@hearth/web';

/** Uploads go to `/files` under this. */
export const EDITING = '/api/content-management/edit';

/** In an address, in place of an id. */
export const NEW = 'new';

export type Key = Pick<Saved, 'kind' | 'id'>;
export const urlOf = ({ kind, id }: Key) => `${EDITING}/${kind}/${id}`;

export function formPath({ kind, id }: Key): string {
  const { editPath, path } = contentKinds[kind];
  return `${editPath ?? path}?id=${id}`;
}

export const readItem = (key: Key) => answer(call<Saved>('get', urlOf(key)));
export const saveItem = (key: Key, body: Saving) =>
  answer(call<Saved>('put', urlOf(key), { body }));

const pageQuery = <Item>(url: string, query: object) => ({
  ...pathQuery<Page<Item>>(url, query),
  placeholderData: keepPreviousData,
});

export const useItems = (kind: KindName, query: Partial<SavedQuery>) =>
  useQuery(pageQuery<Listed>(`${EDITING}/${kind}`, query));

/** Versions share their item's id, so a table gets their numbers to tell them apart by. */
export const useVersions = (key: Key, page: number) =>
  useQuery({
    ...pageQuery<Saved>(`${urlOf(key)}/versions`, { page }),
    select: (versions: Page<Saved>) => ({
      ...versions,
      items: versions.items.map((one) => ({ ...one, id: String(one.version) })),
    }),
  });

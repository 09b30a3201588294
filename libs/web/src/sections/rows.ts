import { providers } from '@hearth/contracts';
import type { Page, Row, RowQuery, Section, Values } from '@hearth/contracts';
import { answer, api } from '../api/client';

type Named = Pick<Section, 'service' | 'name'>;

/** The generated types know each section by its own path, and this file serves them all. */
const call = api.request as <Data>(
  method: 'get' | 'post' | 'patch',
  path: string,
  options?: { params?: { query: object }; body?: Values },
) => Promise<{ data?: Data; error?: unknown; response: Response }>;

function rowsPath({ service, name }: Named, homeId: string | null) {
  const homes = `/api/${service}/providers`;
  // Homes are the one section that lies under no home.
  return name === providers.name ? homes : `${homes}/${encodeURIComponent(homeId ?? '')}/${name}`;
}

/** `id` may come from the page's address, so it must not be able to lead to another path. */
export const rowPath = (section: Named, homeId: string | null, id: string) =>
  `${rowsPath(section, homeId)}/${encodeURIComponent(id)}`;

export const rowsQuery = (section: Named, homeId: string, query: Partial<RowQuery> = {}) => ({
  queryKey: ['rows', section.service, section.name, homeId, query],
  queryFn: () => answer(call<Page<Row>>('get', rowsPath(section, homeId), { params: { query } })),
});

export const readRow = (section: Named, homeId: string | null, id: string) =>
  answer(call<Row>('get', rowPath(section, homeId, id)));

export const rowQuery = (section: Named, homeId: string, id: string) => ({
  queryKey: ['row', section.service, section.name, homeId, id],
  queryFn: () => readRow(section, homeId, id),
});

export const createRow = (section: Named, homeId: string | null, body: Values) =>
  answer(call<Row>('post', rowsPath(section, homeId), { body }));

export const changeRow = (section: Named, homeId: string | null, row: Row, changes: Values) =>
  answer(
    call<Row>('patch', rowPath(section, homeId, row.id), {
      body: { ...changes, version: row.version },
    }),
  );

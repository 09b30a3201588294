import { answer, api, queryClient, readNow, readQuery, useQuery } from '@hearth/web';

const PATH = '/api/notices/unread';
const EVERY_MS = 10_000;
const { queryKey } = readQuery(PATH);

/** A new notice means that something has changed, so the open screen is read again. */
async function readUnread() {
  const now = await readNow(PATH);
  const before = queryClient.getQueryData(queryKey)?.items;
  if (before && now.items.some(({ id }) => !before.some((one) => one.id === id)))
    void queryClient.invalidateQueries({ predicate: (other) => other.queryKey[0] !== PATH });
  return now;
}

export const useUnread = () =>
  useQuery({ queryKey, queryFn: readUnread, refetchInterval: EVERY_MS }).data;

export async function markRead(id: string) {
  const notice = await answer(api.POST('/api/notices/{id}/read', { params: { path: { id } } }));
  void queryClient.invalidateQueries({ queryKey });
  return notice;
}

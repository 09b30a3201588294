import { AUTHOR_HEADER, IDLE_HEADER, type Caller } from '@hearth/contracts';
import { hashKey, type QueryKey, type UseQueryResult } from '@tanstack/react-query';
import pTimeout from 'p-timeout';
import { answer, call, isRefusal } from '../api/client';
import { knownCaller, mayPass, queryClient, refreshAll, SESSION_KEY } from '../api/query-client';
import { GIVE_UP_MS, PATIENCE_MS, signal } from '../api/signal';
import { watched } from '../api/watched';
import { domainAnswers, type OfflineRead } from '../domains/answers';
import { eraseCopy, keepCopy, readCopy } from './copy';
import { inTurn } from './database';
import { keeps, keepsCopy } from './keepers';

/** The hashes of the queries whose last answer came from the copy. */
export const fromCopy = watched<string[]>([]);

export function noteSource(key: string, isCopy: boolean): void {
  const others = fromCopy.get().filter((one) => one !== key);
  if (isCopy || others.length < fromCopy.get().length)
    fromCopy.set(isCopy ? [...others, key] : others);
}

const queryOf = (path: string, { providerId }: Caller): [string, object | undefined] => [
  path,
  path.includes('{providerId}') ? { path: { providerId } } : undefined,
];

/** Reads from the portal, and brings the copy up to date. */
async function readAndKeep<Data>(
  userId: string,
  key: string,
  read: () => Promise<Data>,
  { placed }: Partial<OfflineRead> = {},
): Promise<Data> {
  const at = Date.now();
  try {
    const data = await read();
    const before = placed && (await readCopy(key));
    const [were, are] = before ? [placed(before.data as never), placed(data as never)] : [[], []];
    // Whatever else the copy holds may be about a child who has left, or lack one who has come.
    if (were.some((id) => !are.includes(id))) await eraseCopy(true);
    await keepCopy({ userId, key, data, at });
    if (String(were) !== String(are)) void refreshAll().then(() => fetchAhead(() => at));
    return data;
  } catch (error) {
    if (isRefusal(error, 403) || isRefusal(error, 404))
      await keepCopy({ userId, key, data: undefined, at });
    throw error;
  }
}

/**
 * Makes a query's read. On a device that keeps a copy, one that is on the allow-list is kept, and answered from the
 * copy if the portal fails or is slow. A late answer then takes its place.
 */
export async function orCopy<Data>(queryKey: QueryKey, read: () => Promise<Data>): Promise<Data> {
  const [key, path, caller] = [hashKey(queryKey), String(queryKey[0]), knownCaller()];
  const rules = domainAnswers.offlineReads?.[path];
  const isListed =
    queryKey === SESSION_KEY ||
    (rules && (!caller || (keeps(caller, rules) && key === hashKey(queryOf(path, caller)))));
  // At a cold start, the copy says whose phone it is.
  if (!isListed || (caller !== undefined && !keepsCopy(caller))) return read();
  const copied = await readCopy(key);
  const userId = caller?.id ?? copied?.userId;
  const live = () => (userId ? readAndKeep(userId, key, read, rules) : read());
  if (!copied || copied.userId !== userId) return live().finally(() => noteSource(key, false));

  const updatedAt = Date.now();
  const reading = signal.get() ? live() : undefined;
  const answered =
    reading &&
    (await pTimeout(
      reading.then((data) => ({ data })),
      { milliseconds: PATIENCE_MS, fallback: () => signal.set(false) },
    ).catch((error: unknown) => (mayPass(error) ? undefined : Promise.reject(error))));
  noteSource(key, !answered);
  if (answered) return answered.data;
  reading?.then(
    (data) => {
      if (!fromCopy.get().includes(key) || knownCaller()?.id !== userId) return;
      queryClient.setQueryData(queryKey, data, { updatedAt });
      noteSource(key, false);
    },
    () => undefined,
  );
  return copied.data as Data;
}

/** An answer with this date is the copy's, and has not been checked with the portal. */
const UNCHECKED = 0;

export const isBeingChecked = ({ data, dataUpdatedAt, error }: UseQueryResult) =>
  data !== undefined && dataUpdatedAt === UNCHECKED && !error;

/** Has an own phone's first screen begin with the copy. Each answer is read again as soon as it is shown. */
export async function beginWithCopy(): Promise<void> {
  const caller = (await readCopy(hashKey(SESSION_KEY)))?.data as Caller | undefined;
  if (!caller?.ownDevice) return;
  const keys = Object.entries(domainAnswers.offlineReads ?? {}).flatMap(([path, { atOnce }]) =>
    atOnce ? [queryOf(path, caller)] : [],
  );
  const copies = await Promise.all(keys.map((key) => readCopy(hashKey(key))));
  // The portal may have answered meanwhile.
  if (knownCaller() !== undefined) return;
  queryClient.setQueryData(SESSION_KEY, caller, { updatedAt: UNCHECKED });
  for (const [index, key] of keys.entries())
    if (copies[index]?.userId === caller.id)
      queryClient.setQueryData(key, copies[index].data, { updatedAt: UNCHECKED });
}

type Since = (path: string, rules: OfflineRead) => number;

async function fetchOlder(since: Since): Promise<boolean> {
  const caller = knownCaller();
  if (!caller || caller.pending) return true;
  const headers = { [IDLE_HEADER]: '1', [AUTHOR_HEADER]: caller.id };
  let whole = true;
  for (const [path, rules] of Object.entries(domainAnswers.offlineReads ?? {})) {
    if (!keeps(caller, rules)) continue;
    const [, params] = queryOf(path, caller);
    const key = hashKey([path, params]);
    const at = (await readCopy(key))?.at;
    if (at && at >= since(path, rules) && at <= Date.now()) continue;
    const read = () =>
      answer(call('get', path, { params, headers, signal: AbortSignal.timeout(GIVE_UP_MS) }));
    const error: unknown = await readAndKeep(caller.id, key, read, rules).then(
      () => undefined,
      (refusal: unknown) => refusal,
    );
    if (isRefusal(error, 401)) void queryClient.invalidateQueries({ queryKey: SESSION_KEY });
    if (isRefusal(error, 0) || isRefusal(error, 401)) return false;
    whole &&= !mayPass(error);
  }
  return whole;
}

/**
 * Fetches those of the reads that this device keeps whose copies are missing, or older than
 * `since` says. Resolves to whether the copy now has all that it can have of them.
 */
export const fetchAhead = (since: Since) => inTurn('fetching ahead', () => fetchOlder(since));

// The answers that a family's own phone or a worker's device keeps, to show with no signal. All are of the person whose session is among them.
import type { Caller } from '@hearth/contracts';
import { hashKey } from '@tanstack/react-query';
import { SESSION_KEY } from '../api/query-client';
import { database, type Copied } from './database';
import { keepsCopy } from './keepers';

const DAY_MS = 86_400_000;
/** A worker has not said that the device is theirs alone. */
export const lastsMsFor = (caller: Caller) => (caller.ownDevice ? 7 : 1) * DAY_MS;
const SESSION = hashKey(SESSION_KEY);

/** Also under a clock that has been set far back. */
const isExpired = ({ at }: Copied, session: Copied) =>
  Math.abs(Date.now() - at) > lastsMsFor(session.data as Caller);

/** Opens the copy, having erased it if there has been no contact for too long. */
async function open() {
  const { store, done } = (await database()).transaction('copy', 'readwrite');
  done.catch(() => undefined);
  const session = await store.get(SESSION);
  if (!session || !isExpired(session, session)) return { store, done, session };
  await store.clear();
  return { store, done, session: undefined };
}

/** A device whose database does not open has no copy. */
const orNothing = () => undefined;

/** With `keepSession`, the phone stays its owner's, and the copy can be made anew. */
export const eraseCopy = (keepSession = false) =>
  open()
    .then(({ store, done, session }) =>
      Promise.all([store.clear(), keepSession && session && store.put(session), done]),
    )
    .then(orNothing, orNothing);

/** Erases the copy unless this is its owner, whose device still keeps one. */
export const copyIsFor = (caller: Caller | null) =>
  open()
    .then(async ({ store, session }) => {
      const keeper = keepsCopy(caller) ? caller : null;
      const same = keeper && session?.userId === keeper.id ? session : undefined;
      if (!same) await store.clear();
      if (keeper)
        await store.put({ key: SESSION, userId: keeper.id, at: Date.now(), ...same, data: keeper });
    })
    .catch(orNothing);

/** Keeps an answer, unless the copy has been erased or has a later one. Without data, it forgets the answer. */
export const keepCopy = (copied: Copied) =>
  open()
    .then(async ({ store, done, session }) => {
      const at = (await store.get(copied.key))?.at ?? 0;
      if (session?.userId !== copied.userId || (at > copied.at && at <= Date.now())) return;
      await (copied.data === undefined ? store.delete(copied.key) : store.put(copied));
      // Any answer is a contact.
      await store.put({ ...(copied.key === SESSION ? copied : session), at: Date.now() });
      await done;
    })
    // An older answer must not stand in for one that could not be kept.
    .catch(() => eraseCopy());

export const readCopy = (key: string) =>
  open()
    .then(async ({ store, session }) => {
      const copied = await store.get(key);
      return copied && session && !isExpired(copied, session) ? copied : undefined;
    })
    .catch(orNothing);

/** When the oldest answer in the copy was asked for. */
export const copiedAt = () =>
  open()
    .then(({ store }) => store.getAll())
    .then((all) => (all.length > 0 ? Math.min(...all.map(({ at }) => at)) : null))
    .catch(() => null);

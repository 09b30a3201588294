import type { DesignDetails } from '@hearth/forms-contract';
import {
  answer,
  api,
  draftOf,
  isRefusal,
  keepTrying,
  mustWait,
  readNow,
  refreshAll,
  useCaller,
} from '@hearth/web';
import { useEffect, useState } from 'react';
import { keeperOf, type Unsaved } from './keeper';
import { newKey } from './edits';

/** What a person typed in a design on this device, and the portal does not have yet. */
export const unsavedOf = (userId: string, id: string) =>
  draftOf<Unsaved>(userId, `design ${id}`, newKey());

/** `design` is read again and again, which brings in the work of other editors. */
export function useKeeper(design: DesignDetails) {
  const userId = useCaller().id;
  const path = { id: design.id };
  const [device] = useState(() => unsavedOf(userId, design.id));
  const [keeper] = useState(() =>
    keeperOf(design, {
      device,
      read: () => readNow('/api/forms/designs/{id}', { path }),
      save: (body) => answer(api.PUT('/api/forms/designs/{id}', { params: { path }, body })),
    }),
  );
  const { failure } = keeper.state.useValue();

  useEffect(() => device.hold?.(), [device]);
  useEffect(() => keeper.open(), [keeper]);
  useEffect(() => keeper.hear(design), [keeper, design]);
  useEffect(
    () =>
      keepTrying(() => {
        const last = keeper.state.get().failure;
        if (!last || mustWait(last)) void keeper.flush();
      }),
    [keeper],
  );
  // It was deleted, or the session has ended: reading again shows which.
  const isLost = [401, 403, 404].some((status) => isRefusal(failure, status));
  useEffect(() => void (isLost && refreshAll()), [isLost]);
  return keeper;
}

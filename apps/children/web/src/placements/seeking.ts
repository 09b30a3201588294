// What a home is sought for is in the address, so that a link or a reload ranks the same homes.
import { childPaths, type StayKind } from '@hearth/children-contract';
import { useUrlState, withSearch } from '@hearth/web';
import { useState } from 'react';

interface Sought {
  kind: StayKind;
  beginDate: string;
  endDate: string | null;
}

/** Homes for these children. Ticked homes go to an open `offer`, or to a new one for a `request`. */
export const matchesPath = (
  { kind, beginDate, endDate }: Sought,
  [first, ...others]: { id: string }[],
  purpose: { offer: string } | { request: string },
) =>
  withSearch(childPaths.placeChild, {
    child: first?.id,
    with: others.map(({ id }) => id).join(),
    ...{ kind, from: beginDate, to: endDate },
    ...purpose,
  });

/** A part of the address that a control edits. The control does not wait for the address to follow. */
export function useSought(name: 'with' | 'from' | 'to', usual = '') {
  const { search, change } = useUrlState();
  const [value, setValue] = useState(search.get(name) ?? usual);
  function set(next: string) {
    setValue(next);
    change({ [name]: next, page: null }, { replace: true });
  }
  return [value, set] as const;
}

/** Some ids, with one more or one fewer. */
export const toggled = (ids: string[], id: string, on: boolean) => [
  ...ids.filter((one) => one !== id),
  ...(on ? [id] : []),
];

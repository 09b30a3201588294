import type { ChecklistItem } from '@hearth/provider-records-contract';
import { readQuery, useQuery } from '@hearth/web';
import { useState } from 'react';
import { HOME, useHomeParams } from '../checks/calls';

const CATCH_UP_MS = 60_000;

const lacksForm = ({ metBy, waitingOn }: ChecklistItem) =>
  metBy === 'form' && waitingOn === 'family';

/** A form reaches the list a moment after it was sent, so for a while the page asks again, ever more slowly. */
export function useOwnChecklist() {
  const [since] = useState(Date.now);
  return useQuery({
    ...readQuery(`${HOME}/checklist`, useHomeParams().ofHome),
    refetchInterval({ state }) {
      const waited = Date.now() - since;
      return waited < CATCH_UP_MS && (state.data?.items ?? []).some(lacksForm) && 1000 + waited / 2;
    },
  });
}

import { oneOfNamed, type Fields } from '@hearth/contracts';
import { useQuery } from '@tanstack/react-query';
import { readQuery } from '../api/reading';
import { useCaller } from '../session/session';

/** The field that asks for a new home's worker. It starts with the person who adds the home. */
export function useWorkerChoice() {
  const { id } = useCaller();
  return useQuery({
    ...readQuery('/api/provider-records/caseloads/staff'),
    select: ({ items }) => ({
      fields: {
        workerUserId: {
          ...oneOfNamed('Worker', items),
          required: false,
          hint: "Gets the home's requests.",
        },
      } satisfies Fields,
      initial: { workerUserId: id },
    }),
  });
}

import { oneOfNamed, type Field, type Fields } from '@hearth/contracts';

/** The field that asks for a new home's worker, among the staff who can be one. */
export const workerChoice = (staff: readonly { id: string; name: string }[]) =>
  ({
    workerUserId: {
      ...oneOfNamed('Worker', staff),
      required: false,
      hint: "Gets the home's requests.",
    },
  }) satisfies Fields;

/** For a home that the agency had before it was entered. */
export const workerSince = {
  kind: 'date',
  label: 'Worker since',
  past: true,
  hint: 'For a home that you already had, so that earlier visits count for this worker. Empty means today.',
} as const satisfies Field;

import { oneOfNamed, type Fields } from '@hearth/contracts';

/** The field that asks for a new home's worker, among the staff who can be one. */
export const workerChoice = (staff: readonly { id: string; name: string }[]) =>
  ({
    workerUserId: {
      ...oneOfNamed('Worker', staff),
      required: false,
      hint: "Gets the home's requests.",
    },
  }) satisfies Fields;

import type { Fields, Values } from '@hearth/contracts';
import type { FormRecord } from '@hearth/forms-contract';
import type { Held } from '@hearth/web';
import { toTyped, type Typed } from '@hearth/web/forms';
import { v4 as newId } from 'uuid';
import type { Kept } from './keeper';
import { withRowIds } from './rows';

export interface Start extends Required<Pick<Held, 'basis'>> {
  /** What is prefilled, for a new form. */
  known: object;
  /** What this device has or, failing that, the server. */
  typed?: Typed;
  /** What this device's changes were typed over. Without it, the form as it opens. */
  base?: Typed;
  kept: Kept;
}

/** How a form opens, from what the server and this device have of it. */
export function startOf(
  fields: Fields,
  { draft }: FormRecord,
  unsent?: Held,
): Omit<Start, 'known'> {
  const saved = draft ? withRowIds(fields, draft.typed) : undefined;
  if (!unsent) {
    const basis = { version: draft?.version ?? 0, writer: newId() };
    return { basis, typed: saved, kept: { state: 'untouched' } };
  }
  // One that was submitted from another screen, such as Bedtime, has no draft behind it.
  const { basis = { version: 0, writer: newId() }, base, clashes, request } = unsent;
  return {
    basis: { ...basis },
    typed: withRowIds(fields, unsent.typed ?? toTyped(fields, request?.body as Values)),
    // A draft that has moved on since this device typed is no common ground.
    base: base ?? (draft?.version === basis.version ? saved : {}),
    kept: { state: request?.method === 'post' ? 'sending' : 'local', clashes },
  };
}

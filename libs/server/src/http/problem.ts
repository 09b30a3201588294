import type { FieldError } from '@hearth/contracts';

/** A refusal that the caller is told about, as an RFC 9457 document. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly errors?: FieldError[],
  ) {
    super(detail);
  }
}

/** One answer for what does not exist and what belongs to another home. */
export const notFound = () => new Problem(404, 'We could not find that.');

export const invalid = (errors: FieldError[]) =>
  new Problem(400, errors.map(({ field, message }) => `${field}: ${message}`).join('; '), errors);

export function found<Thing>(thing: Thing | null | undefined): Thing {
  if (thing === null || thing === undefined) throw notFound();
  return thing;
}

interface Issue {
  message: string;
  path?: readonly (PropertyKey | { key: PropertyKey })[];
  /** The fields that a strict schema did not expect. */
  keys?: string[];
}

export function fieldErrors(issues: readonly Issue[]): FieldError[] {
  return issues.map(({ path = [], keys = [], message }) => ({
    field: [
      ...path.map((part) => String(typeof part === 'object' ? part.key : part)),
      ...keys,
    ].join('.'),
    message,
  }));
}

export const refuseFile = (message: string, status = 400) =>
  new Problem(status, message, [{ field: 'file', message }]);

export const refuse = (field: string, message: string) =>
  new Problem(400, message, [{ field, message }]);

export const stale = () => new Problem(409, 'Someone else changed this while you were editing.');

/** The browser made an id that another record has. */
export const idInUse = () => new Problem(409, 'This id is already in use.');

/** An earlier try got through unnoticed, and this one under the same id says something else. */
export const changedSinceSent = () =>
  new Problem(409, 'This was already sent, without your latest changes. Send again to add them.');

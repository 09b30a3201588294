import {
  asPhrased,
  phrased,
  phrasedIssue,
  type FieldError,
  type Phrase,
  type Words,
} from '@hearth/contracts';

/** A refusal that the caller is told about, as an RFC 9457 document. */
export class Problem extends Error {
  readonly phrase?: Phrase;

  constructor(
    readonly status: number,
    detail: Words,
    readonly errors?: FieldError[],
  ) {
    const { message, phrase } = asPhrased(detail);
    super(message);
    this.phrase = phrase;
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
    ...phrasedIssue({ message }),
  }));
}

export const refuse = (field: string, words: Words, status = 400) =>
  new Problem(status, words, [{ field, ...asPhrased(words) }]);

export const refuseFile = (words: Words, status = 400) => refuse('file', words, status);

export const stale = () => new Problem(409, 'Someone else changed this while you were editing.');

/** The browser made an id that another record has. */
export const idInUse = () => new Problem(409, 'This id is already in use.');

/** An earlier try got through unnoticed, and this one under the same id says something else. */
export const changedSinceSent = () =>
  new Problem(409, 'This was already sent, without your latest changes. Send again to add them.');

/** Stops a write until its sender has seen each of its consequences, if they have asked to be told. */
export function requireConfirmed(confirmed: string[] | undefined, consequences: Phrase[]): void {
  const errors = consequences.map(({ text, values }) => ({
    field: 'confirmed',
    ...phrased(text, values),
  }));
  if (confirmed && errors.some(({ message }) => !confirmed.includes(message)))
    throw new Problem(428, 'Nothing was saved.', errors);
}

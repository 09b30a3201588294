/** A failure that an operator can fix. The command prints its message as one line, with no stack. */
export class PlainError extends Error {}

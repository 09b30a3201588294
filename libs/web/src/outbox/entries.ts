import type { FieldError, Phrase } from '@hearth/contracts';

/** A single value that two devices changed. Its path is of field names and, in a list, row ids. */
export interface Clash {
  path: string[];
  theirs: unknown;
}

/** Something that a person typed or did, which the portal does not have yet. */
export interface Unsent {
  /** The new record's. */
  id: string;
  /** Like `dose` or `daily-logs`. */
  kind: string;
  /** Where it is mended. */
  page: string;
  title: string;
  /** What its page needs to open it again. */
  typed?: Record<string, unknown>;
  /** The definition that it was typed in, where that may change meanwhile. */
  form?: object;
  /** The call that brings the portal up to date. It must be safe to repeat. */
  request?: { method: 'put' | 'post' | 'patch'; path: string; body: object };
  /** Its author has not submitted it. A request only saves it for later. */
  draft?: boolean;
  /** The version of the portal's draft that it was typed over. */
  basis?: { version: number; writer: string };
  /** What that held, to tell this device's changes from another's. */
  base?: Record<string, unknown>;
  /** Set from when another device's changes are joined in until its author has seen them. */
  clashes?: Clash[];
  /** Whoever should hear of it must be phoned meanwhile. */
  urgent?: boolean;
  /** It cannot be sent as it is, so it waits for its author. */
  refused?: boolean;
  refusal?: { status: number; message: string; phrase?: Phrase; errors: FieldError[] };
}

export type Write = Unsent & Required<Pick<Unsent, 'request'>>;

/** As the outbox holds it. */
export interface Held extends Unsent {
  userId: string;
  /** Its place in the order. */
  keptAt: number;
  /** A call was begun, so the portal may have it. */
  tried?: boolean;
  /** How often the portal has broken down over it. */
  faults?: number;
  /** The portal has it, and what this device has read does not show it yet. */
  sentAt?: number;
}

export type HeldWrite = Held & Write;

export const isWrite = (entry: Held): entry is HeldWrite => entry.request !== undefined;

/** Like `/api/forms/`. */
export const serviceOf = (path: string) => `${path.split('/', 3).join('/')}/`;

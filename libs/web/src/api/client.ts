import {
  asPhrased,
  AUTHOR_HEADER,
  IDLE_HEADER,
  type DeskName,
  type FieldError,
  type Phrase,
  type ProblemDocument,
  type Words,
} from '@hearth/contracts';
import createClient from 'openapi-fetch';
import type { paths } from './api.generated';
import { signal } from './signal';
import { watched } from './watched';

declare global {
  /** Those that the kit calls. An app's api.d.ts adds those of the contracts that it uses. */

  interface Operations extends paths {}
}

const IDLE_MS = 60_000;
let touchedAt = Date.now();
const noteTouch = () => (touchedAt = Date.now());
for (const event of ['pointerdown', 'keydown', 'wheel'])
  globalThis.addEventListener?.(event, noteTouch, {
    capture: true,
    passive: true,
  });

let author: string | undefined;

/** From now on this page's calls are that person's, and fail if another has signed in from another tab. */
export const actFor = (userId?: string) => void (author = userId);

/** The last write that went through, of those that are not the outbox's. */
export const lastWrite = watched({ path: '', at: 0 });

async function send(request: Request) {
  const isOfOutbox = request.headers.has(AUTHOR_HEADER);
  if (author && !isOfOutbox && !request.url.endsWith('/api/session'))
    request.headers.set(AUTHOR_HEADER, author);
  if (Date.now() - touchedAt > IDLE_MS) request.headers.set(IDLE_HEADER, '1');
  const response = await fetch(request).catch((error: unknown) => {
    if (!(error instanceof DOMException && error.name === 'AbortError')) signal.set(false);
    throw error;
  });
  // A proxy answers for a portal that is stopped, and not as the portal would.
  signal.set(response.status < 502 || /json/.test(response.headers.get('content-type') ?? ''));
  if (response.ok && request.method !== 'GET' && !isOfOutbox)
    lastWrite.set({ path: new URL(request.url).pathname, at: Date.now() });
  return response;
}

export const api = createClient<Operations>({ fetch: send });

/** For code that serves many paths alike, which the generated types know only one by one. */
export const call = api.request as <Data>(
  method: 'get' | 'post' | 'put' | 'patch' | 'delete',
  path: string,
  options?: {
    params?: object;
    body?: unknown;
    headers?: Record<string, string>;
    parseAs?: 'blob';
    bodySerializer?: () => FormData;
    signal?: AbortSignal;
  },
) => Call<Data>;

/** Requests have the same operations in every service that takes them. */
type ServicePaths = {
  [Path in keyof paths as Path extends `/api/{desk}${infer Rest}` ? Rest : never]: paths[Path];
};
export const serviceApi = (service: DeskName) =>
  createClient<ServicePaths>({ baseUrl: `/api/${service}`, fetch: send });

/** Why a call failed, in words for the person who made it. Status 0 means that nothing answered. */
export class Refusal extends Error {
  readonly phrase?: Phrase;

  constructor(
    readonly status: number,
    detail: Words,
    readonly errors: FieldError[] = [],
  ) {
    const { message, phrase } = asPhrased(detail);
    super(message);
    this.phrase = phrase;
  }
}

export const isRefusal = (error: unknown, status: number): error is Refusal =>
  error instanceof Refusal && error.status === status;

export const UNREACHABLE = 'We could not reach the portal. Check your connection and try again.';

type Call<Data> = Promise<{ data?: Data; error?: unknown; response: Response }>;

/** The data of a call that succeeded. Any other throws a Refusal. */
export async function answer<Data>(call: Call<Data>): Promise<Data> {
  const { data, error, response } = await call.catch(() => {
    throw new Refusal(0, UNREACHABLE);
  });
  if (response.ok) return data as Data;
  const { detail = UNREACHABLE, phrase, errors } = (error ?? {}) as Partial<ProblemDocument>;
  throw new Refusal(response.status, { message: detail, phrase }, errors);
}

import { useSyncExternalStore } from 'react';
import { answer, call } from '../api/client';

const PREFIX = 'unsent ';
const CHANGE = 'unsent-forms';

/** A single value that two devices changed. Its path is of field names and, in a list, row ids. */
export interface Clash {
  path: string[];
  theirs: unknown;
}

/** A form that the server does not have yet. It outlives the tab, and only its author sees it. */
export interface UnsentForm {
  id: string;
  page: string;
  title: string;
  typed: Record<string, unknown>;
  /** The draft that it was typed over. */
  basis: { version: number; writer: string };
  /** What that draft held, to tell this device's changes from another's. */
  base?: Record<string, unknown>;
  /** Set from when another device's changes are joined in until its author has seen them. */
  clashes?: Clash[];
  /** The call that brings the server up to date: saving the draft or, once submitted, completing it. */
  request: { method: 'put' | 'post'; path: string; body: object };
  /** Whoever should hear of it must be phoned meanwhile. */
  urgent: boolean;
  /** It cannot be sent as it is, so it waits for its author. */
  refused?: boolean;
}

const keyOf = (userId: string, id = '') => `${PREFIX}${userId} ${id}`;
const changed = () => window.dispatchEvent(new Event(CHANGE));
const stored = (userId: string) =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(keyOf(userId)))
    .sort()
    .map((key) => localStorage.getItem(key));

export const unsentForms = (userId: string) =>
  JSON.parse(`[${stored(userId).join()}]`) as UnsentForm[];
export const hasUnsentForms = () => Object.keys(localStorage).some((key) => key.startsWith(PREFIX));

export function keepUnsent(userId: string, form: UnsentForm): void {
  localStorage.setItem(keyOf(userId, form.id), JSON.stringify(form));
  changed();
}

export function dropUnsent(userId: string, id: string): void {
  localStorage.removeItem(keyOf(userId, id));
  changed();
}

/** Makes a form's call, and forgets the form unless it has been typed in since. */
export async function sendUnsent<Answer>(
  userId: string,
  { id, request }: UnsentForm,
): Promise<Answer> {
  const answered = await answer(call<Answer>(request.method, request.path, { body: request.body }));
  const latest = unsentForms(userId).find((form) => form.id === id);
  if (request.method === 'post' || JSON.stringify(latest?.request) === JSON.stringify(request))
    dropUnsent(userId, id);
  return answered;
}

/** The forms that are on screen in this tab, which send themselves. */
const onScreen = new Set<string>();

export function markOnScreen(id: string): () => void {
  onScreen.add(id);
  changed();
  return () => {
    onScreen.delete(id);
    changed();
  };
}

export const formsLeftBehind = (userId: string) =>
  unsentForms(userId).filter(({ id }) => !onScreen.has(id));

function subscribe(listener: () => void) {
  for (const name of [CHANGE, 'storage']) window.addEventListener(name, listener);
  return () => [CHANGE, 'storage'].forEach((name) => window.removeEventListener(name, listener));
}

export function useFormsLeftBehind(userId: string): UnsentForm[] {
  return JSON.parse(
    useSyncExternalStore(subscribe, () => JSON.stringify(formsLeftBehind(userId))),
  ) as UnsentForm[];
}

const RETRY_MS = 10_000;

/** Calls `send` now, when the signal returns, and every few seconds. Returns the way to stop. */
export function keepTrying(send: () => unknown): () => void {
  const timer = setInterval(send, RETRY_MS);
  window.addEventListener('online', send);
  send();
  return () => {
    clearInterval(timer);
    window.removeEventListener('online', send);
  };
}

import { languages, type Caller, type Language } from '@hearth/contracts';
import { PICK_LASTS_MS, PICKED_COOKIE } from '@hearth/gateway-contract';
import {
  answer,
  api,
  cookieOf,
  dropCookie,
  queryClient,
  remember,
  remembered,
  SESSION_KEY,
  showIn,
} from '@hearth/web';

/** In the browser's storage, the language last shown. In the tab's, when a visitor picked it. */
const KEY = 'language';

const lastShown = () => languages.find((one) => one === remembered(KEY)) ?? 'en';

async function show(next: Language) {
  await showIn(next);
  remember(KEY, next);
}

export async function resumeLanguage() {
  const pickedAt = cookieOf(PICKED_COOKIE);
  if (pickedAt) {
    sessionStorage.setItem(KEY, pickedAt);
    dropCookie(PICKED_COOKIE);
  }
  // Without a signal, English is better than nothing.
  if (remembered(KEY)) await show(lastShown()).catch(() => undefined);
}

async function save(caller: Caller, next: Language) {
  if (next !== caller.language) {
    await answer(api.PUT('/api/account/language', { body: { language: next } }));
    queryClient.setQueryData<Caller | null>(
      SESSION_KEY,
      (now) => now && { ...now, language: next },
    );
  }
  sessionStorage.removeItem(KEY);
}

export async function chooseLanguage(caller: Caller | null | undefined, next: Language) {
  await show(next);
  // Someone who must first change a password can save nothing else yet.
  if (!caller || caller.pending) sessionStorage.setItem(KEY, String(Date.now()));
  else await save(caller, next);
}

export const wasJustPicked = () => Date.now() - Number(sessionStorage.getItem(KEY)) < PICK_LASTS_MS;

/**
 * What was picked just before signing in becomes the account's. Otherwise the account's own choice is
 * shown. The browser may be shared, so its language is never saved for anyone.
 */
export async function followAccount(caller: Caller) {
  if (!wasJustPicked()) {
    if (caller.language) await show(caller.language);
  } else if (!caller.pending) await save(caller, lastShown());
}

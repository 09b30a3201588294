import { languages, type Caller, type Language } from '@hearth/contracts';
import { answer, api, language, queryClient, SESSION_KEY, showIn } from '@hearth/web';

/** In the browser's storage, the language last shown. In the tab's, one that a visitor just picked. */
const KEY = 'language';

const kept = (storage: Storage) => languages.find((one) => one === storage.getItem(KEY));

async function show(next: Language) {
  await showIn(next);
  localStorage.setItem(KEY, next);
}

/** Without a signal, English is better than nothing. */
export const resumeLanguage = () => showIn(kept(localStorage) ?? 'en').catch(() => undefined);

export async function chooseLanguage(caller: Caller | null | undefined, next: Language) {
  await show(next);
  // Someone who must first change a password can save nothing else yet.
  if (!caller || caller.pending) return sessionStorage.setItem(KEY, next);
  if (next !== caller.language) {
    await answer(api.PUT('/api/account/language', { body: { language: next } }));
    queryClient.setQueryData<Caller | null>(
      SESSION_KEY,
      (now) => now && { ...now, language: next },
    );
  }
  sessionStorage.removeItem(KEY);
}

/**
 * What was picked just before signing in comes first, and then the account's own choice, since the
 * browser may be shared. An account that has none takes on the browser's.
 */
export async function followAccount(caller: Caller) {
  const chosen = kept(sessionStorage) ?? caller.language;
  if (chosen || language() !== 'en') await chooseLanguage(caller, chosen ?? language());
}

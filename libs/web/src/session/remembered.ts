// A browser's choices that shape the pages which the gateway draws. It reads them as cookies, and
// Safari drops a script's cookie after a week, so the browser's storage has them too.
const YEAR_SECONDS = 365 * 86_400;

export const cookieOf = (name: string) =>
  RegExp(`(?:^|; )${name}=([^;]*)`).exec(document.cookie)?.[1];

export function dropCookie(name: string): void {
  document.cookie = `${name}=; path=/; max-age=0`;
}

export const remembered = (name: string) => cookieOf(name) ?? localStorage.getItem(name);

export function remember(name: string, value: string): void {
  localStorage.setItem(name, value);
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

const SCHEME = /^(https?:\/\/|mailto:|tel:)/i;
const EMAIL = /^[^\s@/:]+@[^\s@/:]+\.[a-z]{2,}$/i;
const HOST = /^[^\s/:@.?#]+(\.[^\s/:@.?#]+)*\.\p{L}{2,}(:\d+)?([/?#]|$)/u;

/** A link as people type it, in the form that a browser follows. Null if it leads nowhere safe. */
export function webAddress(typed: string): string | null {
  const address = typed.trim();
  // Browsers drop control characters and read a backslash as a slash, which can disguise a host.
  if (/[\p{Cc}\\]/u.test(address)) return null;
  if (/^\/(?!\/)/.test(address)) return address;
  if (EMAIL.test(address)) return `mailto:${address}`;
  const whole = SCHEME.test(address) ? address : HOST.test(address) && `https://${address}`;
  try {
    return whole ? new URL(whole).href : null;
  } catch {
    return null;
  }
}

export const NOT_A_LINK = 'Enter a web address like www.example.org';

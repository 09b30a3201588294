import { fold } from '@hearth/server/sections';

export interface Adult {
  id: string;
  name: string;
  email: string | null;
}

/** "Linh Nguyễn" becomes linh.nguyen. */
export function usernameStem(name: string): string {
  const words = name.split(/\s+/).map((word) => fold(word).replace(/[^a-z\d]/g, ''));
  return words.filter(Boolean).join('.').slice(0, 50) || 'caregiver';
}

/** The stem, with a number if it is taken. The result is added to `taken`. */
export function suggestUsername(name: string, taken: Set<string>): string {
  const stem = usernameStem(name);
  let username = stem;
  for (let number = 2; taken.has(username); number++) username = `${stem}${number}`;
  taken.add(username);
  return username;
}

/** Whose address the home's is likely to be: the caregiver that it names, or else the one named first in the home's name. */
export function ownerOfHomeEmail(
  caregivers: Adult[],
  home: { name: string; email: string | null },
) {
  if (!home.email || caregivers.some(({ email }) => email === home.email)) return undefined;
  const rank = (text: string, { name }: Adult) => {
    const position = fold(text).indexOf(fold(name.split(' ')[0] ?? ''));
    return position < 0 ? 1000 : position;
  };
  const mailbox = home.email.split('@')[0] ?? '';
  return caregivers
    .filter(({ email }) => !email)
    .toSorted(
      (a, b) => rank(mailbox, a) - rank(mailbox, b) || rank(home.name, a) - rank(home.name, b),
    )[0];
}

import { known, type HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';

/** The home without whoever is acting for it, as the audience of a notice. */
export async function othersOfHome(db: Db, { caller, home }: HomeVisit) {
  const logins = await known.recipients.answer(db, { homes: [home.id] });
  return { family: home.id, logins: logins.map(({ id }) => id).filter((id) => id !== caller.id) };
}

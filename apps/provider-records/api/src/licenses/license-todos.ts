import type { Phrase } from '@hearth/contracts';
import { licenses } from '@hearth/provider-records-contract';
import { startOfDay } from '@hearth/server/database';
import type { TodoSource } from '@hearth/server/todos';
import { CURRENT_LICENSE, NOT_CLOSED } from './current-license';

const NOTICE_DAYS = 90;

interface Ending {
  number: string;
  date: string | null;
  over: boolean;
}

function endOf({ number, date, over }: Ending): Phrase {
  if (!date) return { text: '{{number}} has ended', values: { number } };
  return {
    text: over ? '{{number}} ended {{date, day}}' : '{{number}} ends {{date, day}}',
    values: { number, date },
  };
}

/** Entering the renewal settles it, also before that begins. */
export const licenseTodos: TodoSource<Ending> = {
  kind: 'licenses',
  sql: () => `
    SELECT license.id, home.id AS provider_id, ${startOfDay('due')} AS at, license.number,
      license.end_date AS date, license.standing = 'ended' AS over
    FROM provider_records.published_homes home, ${CURRENT_LICENSE},
      coalesce(license.end_date, CASE WHEN license.standing = 'ended' THEN home.today END) due
    WHERE ${NOT_CLOSED} AND due <= home.today + ${NOTICE_DAYS} AND NOT EXISTS (
      SELECT FROM provider_records.licenses
      WHERE provider_id = home.id AND status IN ('Active', 'Provisional') AND coalesce(end_date > due, true)
    )`,
  describe: (license, audience) => ({
    title: { text: audience === 'family' ? 'Renew your license' : 'Renew license' },
    detail: endOf(license),
    clock: 'due',
    link: licenses.path,
  }),
};

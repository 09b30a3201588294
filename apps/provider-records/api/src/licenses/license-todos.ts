import { licenses } from '@hearth/contracts';
import type { TodoSource } from '@hearth/server';
import { startOfDay } from '@hearth/server';
import { CURRENT_LICENSES } from './current-license';

const NOTICE_DAYS = 90;

export const licenseTodos: TodoSource<{ number: string; date: string; over: boolean }> = {
  kind: 'licenses',
  sql: () => `
    SELECT license.id, license.provider_id, ${startOfDay('license.end_date')} AS at,
      license.number, license.end_date AS date, license.end_date < home.today AS over
    FROM ${CURRENT_LICENSES} JOIN provider_records.published_homes home ON home.id = license.provider_id
    WHERE home.active AND license.end_date <= home.today + ${NOTICE_DAYS}`,
  describe: ({ number, date, over }, audience) => ({
    title: { text: audience === 'family' ? 'Renew your license' : 'Renew license' },
    detail: {
      text: over ? '{{number}} ended {{date, day}}' : '{{number}} ends {{date, day}}',
      values: { number, date },
    },
    clock: 'due',
    link: licenses.path,
  }),
};

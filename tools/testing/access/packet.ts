import { day } from '../placing';
import { childReaders } from './people';

export const rules = [[/\/packet(\/progress)?$/, childReaders]];

const period = () => `from=${day(-400)}&to=${day(0)}`;

export const searches = [
  [
    /^GET \/packet$/,
    ({ foster }) => `homes=${foster.session.providerId}&from=2001-01-01&to=2001-01-02`,
  ],
  [/\/packet$/, period],
];

export const scenes = [
  [
    /^DELETE \/packet\/progress$/,
    async ({ who, sql }) => {
      await sql(
        `INSERT INTO gateway.packet_runs VALUES ($1, gen_random_uuid(), 'running', 1, 0, 0, 0)
         ON CONFLICT (user_id) DO UPDATE SET state = 'running'`,
        [who.session.id],
      );
      return {};
    },
  ],
];

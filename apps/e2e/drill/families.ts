import { setTimeout } from 'node:timers/promises';
import { kinds } from './writes';

const AT_ONCE = 4;
const PAUSE_MS = 150;
const CHILDREN = { foster: 'Mateo', kinship: 'Ava' };

/** Families who send things through both gateways, and remember what they were told. */
export class Families {
  writes = [];
  /** Each answer that was no success. */
  failures = [];
  tries = 0;
  stopped = false;

  static async signIn(deployment) {
    const people = [];
    for (const [login, child] of Object.entries(CHILDREN)) {
      const [{ id }] = await deployment.query(
        'SELECT id FROM children.children WHERE name LIKE $1',
        [`${child} %`],
      );
      people.push(Object.assign(await deployment.as(login), { childId: id }));
    }
    return Object.assign(new Families(), {
      deployment,
      people,
      staff: await deployment.as('field'),
    });
  }

  get acknowledged() {
    return this.writes.filter((write) => write.acknowledged);
  }

  /** Sends so many, a few at a time. */
  async send(count) {
    let left = count;
    const sender = async () => {
      while (left-- > 0 && !this.stopped) await this.sendOne();
    };
    await Promise.all(Array.from({ length: AT_ONCE }, sender));
  }

  /** Most try until they are told of success, as the browser does. Every fifth gives up at a failure. */
  async sendOne() {
    const number = this.writes.length;
    const kind = kinds[number % kinds.length];
    const family = this.people[Math.floor(number / kinds.length) % this.people.length];
    const write = { kind, mark: `drill${String(number).padStart(5, '0')}`, acknowledged: false };
    this.writes.push(write);
    const send = kind.prepare(family, write.mark, this);
    do {
      const browser = this.deployment.at((this.tries++ % 2) + 1, family);
      const { status, body } = await send(browser).catch(() => ({ status: 'no answer' }));
      write.acknowledged = status < 300;
      if (!write.acknowledged) this.failures.push({ status, detail: body?.detail });
      if (status < 500 && !write.acknowledged) throw new Error(`Refused: ${body.detail}`);
      await setTimeout(PAUSE_MS);
    } while (!write.acknowledged && number % 5 !== 0 && !this.stopped);
  }
}

import { setTimeout } from 'node:timers/promises';
import { Client } from '@hearth/testing';
import { errands, giveMedication } from './errands';

const AT_ONCE = 4;
const PAUSE_MS = 150;
const CHILDREN = { foster: 'Mateo', kinship: 'Ava' };

class GaveUp extends Error {}

/** Families and their staff, who send things through both gateways, and remember what they were told. */
export class Families {
  writes = [];
  /** Each answer that was no success. */
  failures = [];
  /** Errands that were begun, and requests that were sent again after a failure. */
  tries = 0;
  errands = 0;
  requests = 0;
  stopped = false;

  /** `outbox` is how many doses a phone has kept. */
  static async signIn(deployment, { outbox }) {
    const staff = await deployment.as('field');
    const people = [];
    for (const [login, child] of Object.entries(CHILDREN)) {
      const [{ id }] = await deployment.query(
        'SELECT id FROM children.children WHERE name LIKE $1',
        [`${child} %`],
      );
      const family = await deployment.as(login);
      people.push(
        Object.assign(family, { childId: id, orders: await giveMedication(staff, family) }),
      );
    }
    const supervisor = await deployment.as('supervisor');
    return Object.assign(new Families(), { deployment, people, staff, supervisor, outbox });
  }

  get acknowledged() {
    return this.writes.filter((write) => write.acknowledged);
  }

  /** Runs so many errands, a few at a time. */
  async send(count) {
    let left = count;
    const sender = async () => {
      while (left-- > 0 && !this.stopped) await this.runErrand();
    };
    await Promise.all(Array.from({ length: AT_ONCE }, sender));
  }

  /** Most try until they are told of success, as the browser does. Every seventh gives up at a failure. */
  async runErrand() {
    const number = this.errands++;
    this.tries++;
    const as = (person) => this.browserOf(person, number % 7 !== 0);
    const people = this.people.map(as);
    const write = async (kind, mark, send) => {
      const noted = { kind, mark, acknowledged: false };
      this.writes.push(noted);
      const answer = await send();
      noted.acknowledged = true;
      return answer;
    };
    await errands[number % errands.length]({
      ...{ number, write, people, outbox: this.outbox },
      ...{ staff: as(this.staff), supervisor: as(this.supervisor) },
      family: people[Math.floor(number / errands.length) % people.length],
      mark: `drill${String(number).padStart(5, '0')}`,
    }).catch((error) => {
      if (!(error instanceof GaveUp)) throw error;
    });
  }

  /** It sends a request that fails again as it was, to each gateway in turn. A refusal fails the drill. */
  browserOf(person, patient) {
    const send = async (method, path, ...rest) => {
      for (;;) {
        const gateway = this.deployment.at((this.requests++ % 2) + 1, person);
        const answer = await gateway
          .send(method, path, ...rest)
          .catch(() => ({ status: 'no answer' }));
        const { status, body } = answer;
        if (status < 300) return answer;
        this.failures.push({ status, detail: body?.detail });
        if (status < 500) throw new Error(`${method} ${path} was refused: ${body.detail}`);
        await setTimeout(PAUSE_MS);
        if (!patient || this.stopped) throw new GaveUp();
        this.tries++;
      }
    };
    const { session, childId, orders } = person;
    return Object.assign(new Client(), { session, childId, orders, send });
  }
}

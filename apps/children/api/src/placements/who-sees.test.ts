// Random histories of one child, held against a plain model of who may see the child on each day.
import { randomUUID } from 'node:crypto';
import { borrowPortal, caseOf, day, passDays } from '@hearth/testing';
import fc from 'fast-check';

/** Days are numbers, and today is 0. A placement has no `to` until it ends. */
class Model {
  name = 'Kit Example';
  stays = [];

  get placement() {
    return this.stays.find((stay) => !stay.respite && this.runs(stay));
  }
  get respites() {
    return this.stays.filter((stay) => stay.respite && this.runs(stay));
  }
  runs = (stay) => !stay.over && (stay.to ?? Infinity) >= 0;
  sees = (home) =>
    this.stays.some(
      (stay) => stay.home === home && this.runs(stay) && (!stay.respite || stay.from <= 3),
    );
  expects = (home) => this.respites.filter((stay) => stay.home === home && stay.from > 3).length;
  /** The names under which a home may remember the child: those on the last day that a stay there ended. */
  remembers(home) {
    const past = this.stays.filter(
      (stay) => stay.home === home && !this.runs(stay) && !stay.neverWas,
    );
    const last = Math.max(...past.map(({ to }) => to));
    if (past.length > 0 && this.sees(home)) return [this.name];
    return past.filter(({ to }) => to === last).map(({ name }) => name);
  }
  clashes(stay) {
    const days = ({ from, to = Infinity }) => [from, to];
    return this.stays.some((other) => {
      if (other.id === stay.id || other.respite !== stay.respite || other.neverWas) return false;
      const [[a, b], [c, d]] = [days(stay), days(other)];
      const oneDay = stay.respite && !other.over && (a === b || c === d);
      return oneDay ? a <= d && c <= b : a < d && c < b;
    });
  }
  end(stay, on, because) {
    Object.assign(stay, { over: true, planned: stay.to, because });
    if (stay.from > 0) stay.neverWas = true;
    else stay.to = Math.max(on, stay.from);
  }
  mayReopen(stay) {
    const to = stay.planned;
    return (
      !stay.mistake &&
      (to ?? 0) >= 0 &&
      stay.home !== this.placement?.home &&
      !this.clashes({ ...stay, to })
    );
  }
  reopen(stay) {
    Object.assign(stay, {
      over: false,
      neverWas: false,
      to: stay.planned,
      because: undefined,
      name: this.name,
    });
    if (stay.respite) return;
    for (const respite of this.respites) if (respite.home === stay.home) this.end(respite, 0, stay);
    this.reopenRespites(stay);
  }
  reopenRespites(placement) {
    const ended = this.stays.filter(({ respite, because }) => respite && because === placement);
    for (const respite of ended.toSorted((a, b) => b.from - a.from || b.to - a.to))
      if (this.mayReopen(respite)) this.reopen(respite);
  }
}

const pick = (list, index) => list[index % list.length];
const accepted = ({ status, body }, expected) =>
  expect({ accepted: status === 204, status, said: body.detail }).toMatchObject({
    accepted: expected,
  });

const actions = {
  async place(model, { child, homes }, { home, ago, cancels }) {
    const [earlier, from] = [model.placement, -ago];
    const canceled = earlier && cancels ? model.respites : [];
    const stay = { home, from, respite: false, name: model.name };
    const without = Object.assign(new Model(), {
      stays: model.stays.filter((one) => one !== earlier),
    });
    const allowed =
      earlier?.home !== home && from >= (earlier?.from ?? from) && !without.clashes(stay);
    const answer = await child.place(homes[home], {
      beginDate: day(from),
      cancelRespites: canceled.map(({ id }) => id),
    });
    accepted(answer, allowed);
    if (!allowed) return;
    for (const respite of model.respites)
      if (respite.home === home || canceled.includes(respite))
        model.end(respite, from, earlier ?? stay);
    if (earlier) model.end(earlier, from, stay);
    model.stays.push(Object.assign(stay, { id: answer.id }));
  },
  async respite(model, { child, homes }, { home, ahead, nights }) {
    const stay = { home, from: ahead, to: ahead + nights, respite: true, name: model.name };
    const allowed = home !== model.placement?.home && !model.clashes(stay);
    const answer = await child.book(homes[home], stay.from, stay.to);
    accepted(answer, allowed);
    if (allowed) model.stays.push({ ...stay, id: answer.id });
  },
  async end(model, { child }, { index, cancels }) {
    const stay = pick(
      model.stays.filter((one) => model.runs(one)),
      index,
    );
    if (!stay) return;
    const canceled = !stay.respite && cancels ? model.respites : [];
    accepted(await child.end(stay.id, { cancelRespites: canceled.map(({ id }) => id) }), true);
    for (const respite of canceled) model.end(respite, 0, stay);
    model.end(stay, 0);
  },
  async undo(model, { child }, { index }) {
    const stay = pick(model.stays.filter(({ neverWas }) => !neverWas).toReversed(), index);
    if (!stay) return;
    accepted(await child.undo(stay.id, { cancelRespites: [] }), true);
    const earlier = model.stays.find((one) => !one.respite && one.because === stay && !one.mistake);
    const running = model.runs(stay);
    Object.assign(stay, { over: true, neverWas: true, mistake: true });
    if (stay.respite) return;
    if (!running && earlier?.to === stay.from)
      Object.assign(earlier, { to: stay.to, because: stay.because });
    if (running && earlier && model.mayReopen(earlier)) model.reopen(earlier);
    if (running) model.reopenRespites(stay);
  },
  async reopen(model, { child }, { index }) {
    const stay = pick(
      model.stays.filter(({ over, mistake }) => over && !mistake).toReversed(),
      index,
    );
    if (!stay) return;
    const allowed = model.mayReopen(stay);
    accepted(await child.reopen(stay.id), allowed);
    if (allowed) model.reopen(stay);
  },
  async redate(model, { child }, { index, ahead, ago, nights }) {
    const stay = pick(
      model.stays.filter((one) => model.runs(one)),
      index,
    );
    if (!stay) return;
    const days = stay.respite ? { from: ahead, to: ahead + nights } : { from: 1 - ago };
    const earlier = model.stays.find(
      (one) => !one.respite && one.because === stay && !one.mistake && one.to === stay.from,
    );
    const without = Object.assign(new Model(), {
      stays: model.stays.filter((one) => one !== earlier),
    });
    const allowed =
      (stay.respite || days.from <= 0) &&
      days.from >= (earlier?.from ?? days.from) &&
      !without.clashes({ ...stay, ...days });
    const correction = { beginDate: day(days.from), overrideReason: randomUUID() };
    accepted(
      await child.correct(stay.id, {
        ...correction,
        ...(stay.respite && { endDate: day(days.to) }),
      }),
      allowed,
    );
    if (allowed) Object.assign(stay, days);
    if (allowed && earlier) earlier.to = days.from;
  },
  async rename(model, { child }) {
    model.name += 'e';
    await child.edit({ name: model.name });
    for (const stay of model.stays) if (model.runs(stay)) stay.name = model.name;
  },
  /** Each day on the way is checked. */
  async wait(model, real, { nights }) {
    for (let night = 0; night <= nights; night++) {
      await passDays(real.portal, real.child.id, 1);
      for (const stay of model.stays)
        for (const name of ['from', 'to', 'planned']) if (stay[name] !== undefined) stay[name]--;
      await compare(model, real);
    }
  },
};

async function compare(model, { child, homes }) {
  expect((await child.summary()).placementId).toBe(model.placement?.id ?? null);
  for (const [home, family] of homes.entries()) {
    const path = `/children/providers/${family.session.providerId}`;
    const [sees, { upcoming }, previous] = await Promise.all([
      child.opensTo(family),
      family.read(`${path}/children`),
      family.get(`${path}/previous-children/${child.id}`),
    ]);
    const ours = upcoming.filter(
      ({ id, canceled }) => !canceled && model.stays.some((stay) => stay.id === id),
    );
    expect({ home, sees, expects: ours.length }).toEqual({
      home,
      sees: model.sees(home),
      expects: model.expects(home),
    });
    const names = model.remembers(home);
    expect(names.length > 0 ? names : [undefined]).toContain(previous.body.name);
  }
}

const choices = fc.record({
  home: fc.nat(2),
  index: fc.nat(2),
  ago: fc.nat(3),
  ahead: fc.nat(7),
  nights: fc.nat(2),
  cancels: fc.boolean(),
});
const commandOf = (name) =>
  choices.map((chosen) => ({
    check: () => true,
    async run(model, real) {
      await actions[name](model, real, chosen);
      await compare(model, real);
    },
    toString: () => `${name} ${JSON.stringify(chosen)}`,
  }));

test('whatever staff do and undo, each home sees the child on exactly the days that the model says', async () => {
  const portal = await borrowPortal();
  const field = await portal.as('field');
  const homes = [
    await portal.as('foster'),
    await portal.as('kinship'),
    await portal.asMember('Heidi Brandt'),
  ];
  const commands = fc.commands([...Object.keys(actions), 'place', 'respite'].map(commandOf), {
    maxCommands: 24,
    size: 'max',
  });

  await fc
    .assert(
      fc.asyncProperty(commands, async (steps) => {
        const [model, id] = [new Model(), randomUUID()];
        await field.post('/children/children', {
          id,
          number: id,
          name: model.name,
          birthDate: '2015-01-01',
        });
        await fc.asyncModelRun(
          () => ({ model, real: { portal, homes, child: caseOf(field, id) } }),
          steps,
        );
      }),
      { seed: 2026, numRuns: 40 },
    )
    .finally(portal.stop);
}, 600_000);

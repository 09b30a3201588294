import { Refusal } from '@hearth/web';
import { keeperOf } from './keeper';

const draftOf = (title, purpose = '') => ({
  title: { en: title, es: '' },
  purpose: { en: purpose, es: '' },
  sections: [],
});
const titled = (en) => (draft) => ({ ...draft, title: { en, es: '' } });

function setUp() {
  const portal = { saved: { version: 1, draft: draftOf('A') }, loses: null, kept: null };
  const stores = {
    device: {
      read: () => portal.kept,
      write: (unsaved) => (portal.kept = unsaved),
      remove: () => (portal.kept = null),
    },
    read: async () => portal.saved,
    async save({ version, draft }) {
      if (portal.loses === 'call') throw new Refusal(0, 'No signal');
      if (version !== portal.saved.version) throw new Refusal(409, 'Stale');
      portal.saved = { version: version + 1, draft };
      if (portal.loses === 'answer') throw new Refusal(0, 'No signal');
      return portal.saved;
    },
  };
  return { portal, open: () => keeperOf(portal.saved, stores) };
}

test.each(['ABC', 'A'])(
  'after a save whose answer was lost, %s is no quarrel with oneself',
  async (next) => {
    const { portal, open } = setUp();
    const keeper = open();
    portal.loses = 'answer';
    keeper.edit(titled('AB'));
    await keeper.flush();
    portal.loses = null;
    keeper.edit(titled(next));
    await keeper.flush();
    expect([portal.saved.draft, portal.kept]).toEqual([draftOf(next), null]);
  },
);

test("what was typed with no signal is joined after a reload with another's work", async () => {
  const { portal, open } = setUp();
  portal.loses = 'call';
  const before = open();
  before.edit(titled('Mine'));
  await before.flush();
  Object.assign(portal, { loses: null, saved: { version: 2, draft: draftOf('A', 'Theirs') } });
  await open().flush();
  expect([portal.saved.draft, portal.kept]).toEqual([draftOf('Mine', 'Theirs'), null]);
});

test('nothing is overwritten before the choice, and nothing unseen is published', async () => {
  const { portal, open } = setUp();
  const keeper = open();
  portal.saved = { version: 2, draft: draftOf('Theirs') };
  keeper.edit(titled('Mine'));
  await expect(keeper.settled()).rejects.toThrow(/Someone else/);
  expect([portal.saved.draft, portal.kept.draft]).toEqual([draftOf('Theirs'), draftOf('Mine')]);
  await keeper.choose({ 'form title.en': 'mine' });
  expect([await keeper.settled(), portal.saved.draft]).toEqual([3, draftOf('Mine')]);
});

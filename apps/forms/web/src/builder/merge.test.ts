import { isSame, spotsOf } from '@hearth/forms-contract';
import fc from 'fast-check';
import { add, changeQuestion, changeSection, move, remove } from './edits';
import { merge } from './merge';

const words = (en, es = '') => ({ en, es });
const ask = (key, more) => ({ key, kind: 'text', label: words(key), ...more });
const option = (key) => ({ key, label: words(key) });
const [inS, inT, sections] = [
  { name: 'questions', of: 'qs' },
  { name: 'questions', of: 'qt' },
  { name: 'sections' },
];
const optionsOfC = { name: 'options', of: 'qc' };

const base = {
  title: words('Form'),
  states: ['KS', 'NE'],
  sections: [
    {
      key: 'qs',
      title: words('S'),
      questions: [ask('qa'), ask('qb'), ask('qc', { options: [option('q1')] })],
    },
    {
      key: 'qt',
      title: words('T'),
      questions: [ask('qd'), ask('qe', { options: [option('q1')] })],
    },
  ],
};

const outline = (draft) =>
  draft.sections
    .map(({ questions }) => questions.map(({ key }) => key.slice(1)).join(''))
    .join(' ');
const find = (draft, key) => spotsOf(draft).find(({ question }) => question.key === key).question;
const reword = (key, en, es, draft = base) => changeQuestion(draft, key, { label: words(en, es) });
const moved = (key, list, index, draft = base) => move(draft, inS, key, { list, index });

function joined(mine, theirs) {
  const { merged, clashes } = merge({ base, mine, theirs });
  expect(clashes).toEqual([]);
  return merged;
}

/** What the one question that is asked is about, and what each answer to it gives. */
function asked(mine, theirs) {
  const { clashes } = merge({ base, mine, theirs });
  expect(clashes).toHaveLength(1);
  const [{ id }] = clashes;
  const given = (side) => merge({ base, mine, theirs }, { [id]: side }).merged;
  return { id, mine: given('mine'), theirs: given('theirs') };
}

test('one writes the English and the other the Spanish, and a space being typed stays', () => {
  expect(find(joined(reword('qa', 'Two '), reword('qa', 'qa', 'Dos')), 'qa').label).toEqual(
    words('Two ', 'Dos'),
  );
  expect(find(joined(reword('qa', 'qa '), reword('qa', 'New')), 'qa').label.en).toBe('New');
});

test('what both add is all there', () => {
  expect(outline(joined(add(base, inS, ask('qx'), 1), add(base, inS, ask('qy'))))).toBe('axbcy de');
  const both = joined(add(base, optionsOfC, option('q2')), add(base, optionsOfC, option('q3')));
  expect(find(both, 'qc').options.map(({ key }) => key)).toEqual(['q1', 'q2', 'q3']);
  expect(
    joined({ ...base, states: ['KS'] }, { ...base, states: ['KS', 'NE', 'TX'] }).states,
  ).toEqual(['KS', 'TX']);
});

test('an edit follows a question into another section, and two moves both hold', () => {
  const merged = joined(moved('qa', inT, 1), reword('qa', 'New'));
  expect([outline(merged), find(merged, 'qa').label.en]).toEqual(['bc dae', 'New']);
  expect(outline(joined(moved('qc', inS, 0), moved('qa', inT, 2)))).toBe('cb dea');
});

test('what nobody else touched is removed, and what was first moved out of it stays', () => {
  expect(outline(joined(remove(base, inS, 'qa'), reword('qb', 'New')))).toBe('bc de');
  const merged = joined(remove(moved('qa', inT, 0), sections, 'qs'), reword('qa', 'New'));
  expect([outline(merged), find(merged, 'qa').label.en]).toEqual(['ade', 'New']);
});

test('two wordings of one thing are asked about, and the rest is joined either way', () => {
  const { id, mine, theirs } = asked(
    reword('qa', 'Mine', 'Mía'),
    add(reword('qa', 'Theirs'), inT, ask('qx')),
  );
  expect(id).toBe('qa label.en');
  expect([outline(mine), find(mine, 'qa').label]).toEqual(['abc dex', words('Mine', 'Mía')]);
  expect(find(theirs, 'qa').label).toEqual(words('Theirs', 'Mía'));
});

test.each([
  ['reworded', reword('qd', 'New'), 'abc de', 'abc'],
  ['added to', add(base, inT, ask('qx')), 'abc dex', 'abc'],
  ['moved a question into', moved('qa', inT, 0), 'bc ade', 'abc'],
  ['renamed', changeSection(base, 'qt', { title: words('New') }), 'abc de', 'abc'],
])('a removed section that the other %s is asked about once', (_, worked, kept, dropped) => {
  const removed = remove(base, sections, 'qt');
  const [one, other] = [asked(worked, removed), asked(removed, worked)];
  expect([one.id, outline(one.mine), outline(one.theirs)]).toEqual(['qt removal', kept, dropped]);
  expect([outline(other.theirs), outline(other.mine)]).toEqual([kept, dropped]);
});

test('one question moved to two places is asked about', () => {
  const longer = add(add(base, inS, ask('qx'), 0), inS, ask('qy'));
  const drafts = {
    base: longer,
    mine: moved('qb', inS, 0, longer),
    theirs: moved('qb', inS, 5, longer),
  };
  expect(merge(drafts).clashes.map(({ id }) => id)).toEqual(['qs order']);
  expect(outline(merge(drafts, { 'qs order': 'mine' }).merged)).toBe('bxacy de');
});

test('whatever two editors do, no question doubles and no typed word goes unasked', () => {
  const step = fc.tuple(fc.nat(4), fc.nat(20), fc.nat(20));
  function play(name, steps) {
    return steps.reduce((draft, [action, one, other], turn) => {
      const spots = spotsOf(draft);
      const { question, section } = spots[one % spots.length] ?? {};
      if (!question) return draft;
      const from = { name: 'questions', of: section.key };
      const list = { name: 'questions', of: draft.sections[other % draft.sections.length].key };
      return [
        () => reword(question.key, `${name} ${turn}`, '', draft),
        () =>
          add(draft, list, ask(`q${name}${turn}`, { label: words(`${name} ${turn}`) }), one % 3),
        () => move(draft, from, question.key, { list, index: other % 3 }),
        () => remove(draft, from, question.key),
        () => (other < 8 ? remove(draft, sections, section.key) : draft),
      ][action]();
    }, base);
  }
  const steps = fc.array(step, { maxLength: 6 });
  const property = fc.property(steps, steps, (my, their) => {
    const drafts = { base, mine: play('mine', my), theirs: play('theirs', their) };
    expect(isSame(merge({ ...drafts, theirs: base }).merged, drafts.mine)).toBe(true);
    expect(isSame(merge({ ...drafts, mine: base }).merged, drafts.theirs)).toBe(true);
    const { clashes } = merge(drafts);
    for (const side of ['mine', 'theirs']) {
      const { merged } = merge(drafts, Object.fromEntries(clashes.map(({ id }) => [id, side])));
      const labelsOf = (draft) => spotsOf(draft).map(({ question }) => question.label.en);
      const typed = labelsOf(drafts[side]).filter((label) => label.startsWith(side));
      expect(labelsOf(merged)).toEqual(expect.arrayContaining(typed));
      expect(new Set(labelsOf(merged)).size).toBe(spotsOf(merged).length);
    }
  });
  fc.assert(property, { seed: 21, numRuns: 1000 });
});

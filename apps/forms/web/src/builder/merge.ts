// Joins what two editors made of one draft. Everything is matched by its key, wherever it stands.
import { isSame, WHOLE_FORM, type Definition } from '@hearth/forms-contract';

export type Side = 'mine' | 'theirs';

/** Something that both changed, each in their own way. */
export interface Clash {
  id: string;
  /** The form, a section, a question or an option, without its lists. */
  part: Settings;
  /** Like `required` or `label.es`, or else `place`, `order` or `removal`. Those of the last three are keys, and whether it stays. */
  what: string;
  mine: unknown;
  theirs: unknown;
}

type Settings = Record<string, unknown>;

interface Node {
  settings: Settings;
  /** The id of what holds it. */
  parent?: string;
  /** The ids in each of its lists. */
  lists: Record<string, string[]>;
}
type Tree = Map<string, Node>;

const LISTS = ['sections', 'questions', 'columns', 'options'];
const WORDINGS = ['title', 'purpose', 'label', 'help', 'noun'];
const SETS = ['states', 'homeTypeIds'];

function treeOf(draft: Definition): Tree {
  const tree: Tree = new Map();
  function plant(id: string, part: object, parent?: string) {
    const node: Node = { settings: {}, parent, lists: {} };
    tree.set(id, node);
    for (const [name, value] of Object.entries(part)) {
      if (!LISTS.includes(name)) node.settings[name] = value;
      else if (value)
        node.lists[name] = (value as { key: string }[]).map((one) =>
          // An option's key is its own only within its question.
          plant(name === 'options' ? `${id}/${one.key}` : one.key, one, id),
        );
    }
    return id;
  }
  plant(WHOLE_FORM, draft);
  return tree;
}

const namesIn = (...objects: (object | undefined)[]) =>
  Object.keys(Object.assign({}, ...objects) as object);

/** Those that were added or moved: all but the longest run that is still in its old order. */
function placedAnew(was: string[], now: string[]) {
  const ranks = new Map(was.map((id, rank) => [id, rank]));
  const runs: string[][] = [[]];
  for (const id of now) {
    const rank = ranks.get(id);
    if (rank === undefined) continue;
    const length = runs.findLastIndex((run) => (ranks.get(run.at(-1) ?? '') ?? -1) < rank);
    runs[length + 1] = [...(runs[length] ?? []), id];
  }
  const stayed = new Set(runs.at(-1));
  return new Set(now.filter((id) => !stayed.has(id)));
}

/** `under`, with each of `placed` and whatever else it lacks put after what it follows in `over`. */
function overlay(under: string[], over: string[], placed: Set<string>) {
  const order = under.filter((id) => !placed.has(id));
  for (const [index, id] of over.entries())
    if (!order.includes(id)) order.splice(order.indexOf(over[index - 1] ?? '') + 1, 0, id);
  return order;
}

/** A clash that `chosen` does not settle goes their way. */
export function merge(
  drafts: Record<Side | 'base', Definition>,
  chosen: Record<string, Side> = {},
) {
  const [base, mine, theirs] = [treeOf(drafts.base), treeOf(drafts.mine), treeOf(drafts.theirs)];
  const clashes = new Map<string, Clash>();

  function ask<Value>(id: string, what: string, sides: Record<Side, Value>): Value {
    const part = (mine.get(id) ?? theirs.get(id))?.settings ?? {};
    const clash = { id: `${id} ${what}`, part, what, ...sides };
    clashes.set(clash.id, clash);
    return sides[chosen[clash.id] ?? 'theirs'];
  }

  function settle<Value>(id: string, what: string, was: unknown, my: Value, their: Value) {
    if (isSame(their, was) || isSame(their, my)) return my;
    return isSame(my, was) ? their : ask(id, what, { mine: my, theirs: their });
  }

  function setting(id: string, name: string): unknown {
    const values = [base, mine, theirs].map((tree) => tree.get(id)?.settings[name]);
    if (SETS.includes(name)) {
      const [was = [], my = [], their = []] = values as string[][];
      return [...new Set([...their, ...my])].filter(
        (one) => !was.includes(one) || (my.includes(one) && their.includes(one)),
      );
    }
    const [was, my, their] = values as (Settings | undefined)[];
    if (!WORDINGS.includes(name)) return settle(id, name, was, my, their);
    const side = (one: string) =>
      settle(id, `${name}.${one}`, was?.[one], my?.[one], their?.[one]) ?? '';
    return { en: side('en'), es: side('es') };
  }

  /** What one side removed goes, unless the other worked on it or in it. Then the whole of it is asked about. */
  function removals(side: Side, remover: Tree, other: Tree) {
    const gone = [...other.keys()].filter((id) => base.has(id) && !remover.has(id));
    const isGone = new Set(gone);
    const outermost = (id?: string): string | undefined =>
      id && (outermost(other.get(id)?.parent) ?? (isGone.has(id) ? id : undefined));
    const workedOn = new Set(
      [...other].flatMap(([id, { settings, parent }]) => {
        const was = base.get(id);
        const isUntouched = was && was.parent === parent && isSame(was.settings, settings);
        // What the remover first moved elsewhere is not at stake.
        const isSafe = remover.has(id) && was?.parent === parent;
        return (!isUntouched && !isSafe && outermost(id)) || [];
      }),
    );
    const stays = (id = '') =>
      workedOn.has(id) && ask(id, 'removal', { mine: side !== 'mine', theirs: side !== 'theirs' });
    return gone.filter((id) => !stays(outermost(id)));
  }

  const removed = new Set([...removals('mine', mine, theirs), ...removals('theirs', theirs, mine)]);

  function parentOf(id: string) {
    const [was, my, their] = [base, mine, theirs].map((tree) => tree.get(id)?.parent);
    const [first, second] = [my, their].filter((one) => one && !removed.has(one));
    return second ? settle(id, 'place', was, first, second) : first;
  }

  function order(id: string, name: string) {
    const [was = [], my = [], their = []] = [base, mine, theirs].map((tree) =>
      tree.get(id)?.lists[name]?.filter((one) => !removed.has(one) && parentOf(one) === id),
    );
    const [byMe, byThem] = [placedAnew(was, my), placedAnew(was, their)];
    const sides = { mine: overlay(their, my, byMe), theirs: overlay(my, their, byThem) };
    const ofBoth = (ids: string[]) => ids.filter((one) => was.includes(one));
    const quarrel = ofBoth([...byMe]).some((one) => byThem.has(one));
    return quarrel && !isSame(ofBoth(sides.mine), ofBoth(sides.theirs))
      ? ask(id, 'order', sides)
      : sides.mine;
  }

  function grow(id: string): Settings {
    const [my, their] = [mine.get(id), theirs.get(id)];
    const settings =
      my && their
        ? Object.fromEntries(
            namesIn(my.settings, their.settings).map((name) => [name, setting(id, name)]),
          )
        : (my ?? their)?.settings;
    const lists = namesIn(my?.lists, their?.lists).map(
      (name) => [name, order(id, name).map(grow)] as const,
    );
    return { ...settings, ...Object.fromEntries(lists) };
  }

  const merged = grow(WHOLE_FORM) as unknown as Definition;
  return { merged, clashes: [...clashes.values()] };
}

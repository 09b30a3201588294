import { addDays, type Phrase } from '@hearth/contracts';
import { EXPIRY_NOTICE_DAYS, publishedHomes } from '@hearth/provider-records-contract';
import { hearth, homeColumns } from '@hearth/server/access';
import {
  and,
  compare,
  exists,
  is,
  isAnyOf,
  jsonListOf,
  lateral,
  or,
  pick,
  plusDays,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import type { IsNews } from '../applications/due-renewals';
import { StoredSubmission } from '../checklist/entities';
import { isFor, itemsOf, type Item } from '../checklist/items';
import { tellFamily, tellStaff } from '../checklist/telling';

type Dated = Pick<Item, 'name' | 'state' | 'expiresOn' | 'ofAgeOn' | 'staffOnly' | 'metBy'> & {
  /** The family has sent the next one. */
  sent: boolean;
};

function readDated(db: Db, homeIds: string[]) {
  const [home, sent] = [rowsOf(publishedHomes), rowsOf(StoredSubmission)];
  const item = lateral(itemsOf(home, false));
  const pending = select()
    .from(sent)
    .where(and(is(sent.providerId, home.id), isFor(sent, item), is(sent.status, 'sent')));
  const dated = lateral(
    select({
      items: jsonListOf(
        {
          ...pick(item, 'name', 'state', 'expiresOn', 'ofAgeOn', 'staffOnly', 'metBy'),
          sent: exists(pending),
        },
        item.expiresOn,
        item.position,
      ),
    })
      .from(item)
      .where(
        or(
          compare(item.expiresOn, '<=', plusDays(home.today, EXPIRY_NOTICE_DAYS[0])),
          is(item.state, 'missing'),
        ),
      ),
  );
  return readAll(
    db,
    select({ ...homeColumns(home), items: dated.items })
      .from(home, dated)
      .where(isAnyOf(home.id, homeIds)),
  );
}

/** The days on which someone is to hear of an item: a birthday that adds it, those before its expiry, and the one after. */
function noticeDays({ expiresOn, ofAgeOn }: Dated): string[] {
  if (!expiresOn) return ofAgeOn ? [ofAgeOn] : [];
  return [...EXPIRY_NOTICE_DAYS.map((days) => addDays(expiresOn, -days)), addDays(expiresOn, 1)];
}

function lineOf({ name, state, expiresOn: date }: Dated): Phrase {
  if (!date) return { text: '{{name, own}} is now needed, after a birthday.', values: { name } };
  return {
    text:
      state === 'lapsed'
        ? '{{name, own}} expired {{date, day}}.'
        : '{{name, own}} expires {{date, day}}.',
    values: { name, date },
  };
}

/** The inbox shows only the first paragraph, so that one sums up. */
function newsOf(items: Dated[], number?: string) {
  const lines = new Map(items.map(lineOf).map((line) => [JSON.stringify(line), line]));
  const lead: Phrase = {
    text: number
      ? 'Provider number {{number}}. Items: {{total}}, beginning with {{name, own}}.'
      : 'Items: {{total}}, beginning with {{name, own}}.',
    values: { number: number ?? '', total: items.length, name: items[0]?.name ?? [] },
  };
  const has = (state: Dated['state']) => items.some((item) => item.state === state);
  const coming = has('expiring')
    ? 'A licensing item expires soon'
    : 'A licensing item is now needed';
  return {
    title: { text: has('lapsed') ? 'A licensing item has expired' : coming },
    text: [...(lines.size > 1 || number ? [lead] : []), ...lines.values()],
    namesHome: true,
    bulk: true,
  };
}

/** One notice for a home's family and one for its worker, however many items there are. A lapse goes to the supervisor too. */
export async function tellOfDates(tx: Db, homeIds: string[], isNews: IsNews) {
  for (const { items, ...home } of await readDated(tx, homeIds)) {
    const due = items.filter((item) => noticeDays(item).some((day) => isNews(home.id, day)));
    const familys = due.filter(({ staffOnly, sent }) => !staffOnly && !sent);
    const lapsed = due.filter(({ state }) => state === 'lapsed');
    if (familys.length > 0) await tellFamily(tx, hearth, home.id, newsOf(familys));
    if (due.length > 0) await tellStaff(tx, hearth, 'worker', home, newsOf(due, home.number));
    if (lapsed.length > 0)
      await tellStaff(tx, hearth, 'supervisor', home, newsOf(lapsed, home.number));
  }
}

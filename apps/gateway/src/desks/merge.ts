import {
  can,
  deskNames,
  deskReaders,
  type DeskName,
  type Page,
  type PageQuery,
} from '@hearth/contracts';
import type { Visit } from '@hearth/server/access';
import { toPage } from '@hearth/server/database';
import type { ServiceLink } from '../services/links';

const LARGEST_PAGE = 200;

export interface Asking {
  /** Under each service's own /api/NAME/. */
  path: string;
  query?: Record<string, string>;
  /** How many of each service's first items are needed. */
  top?: number;
  /** Where not all of them have such a list. */
  desks?: DeskName[];
  /** Where an answer may take longer than most. */
  patienceMs?: number;
}

async function askTop<Answer extends { items: unknown[] }>(
  link: ServiceLink,
  visit: Visit,
  { path, query, top = LARGEST_PAGE, patienceMs }: Asking,
) {
  const pageSize = Math.min(top, LARGEST_PAGE);
  const items: Answer['items'] = [];
  for (let page = 1; ; page++) {
    const answer = await link.ask<Answer>(
      `/api/${link.name}/${path}?${new URLSearchParams(query)}&page=${page}&pageSize=${pageSize}`,
      visit,
      patienceMs,
    );
    if (!answer) return undefined;
    items.push(...answer.items);
    if (answer.items.length < pageSize || items.length >= top) return { ...answer, items };
  }
}

/** Asks each service whose requests and to-dos the caller may read. */
export async function askDesks<Answer extends { items: unknown[] }>(
  links: ServiceLink[],
  visit: Visit,
  asking: Asking,
) {
  const asked = (asking.desks ?? deskNames).filter((name) => can(visit.caller, deskReaders[name]));
  const answerOf = async (name: DeskName) => {
    const link = links.find((one) => one.name === name);
    return link && askTop<Answer>(link, visit, asking);
  };
  const answers = await Promise.all(asked.map(answerOf));
  return {
    answers: answers.filter((answer) => answer !== undefined),
    unavailable: asked.filter((_, index) => !answers[index]),
  };
}

/** One page of several lists, each of which has been read from its top to the end of that page. */
export function mergePages<Item>(
  lists: Page<Item>[],
  query: PageQuery,
  order: (a: Item, b: Item) => number,
): Page<Item> {
  const top = query.page * query.pageSize;
  const items = lists.flatMap((list) => list.items).toSorted(order);
  const total = lists.reduce((sum, list) => sum + list.total, 0);
  const more = lists.some((list) => list.more) || undefined;
  return { ...toPage(items.slice(top - query.pageSize, top), total, query), more };
}

import type { Phrase } from '@hearth/contracts';
import { homePaths, licensingNotices as kind } from '@hearth/provider-records-contract';
import { type Actor, type Home } from '@hearth/server/access';
import { type Db } from '@hearth/server/database';
import { notify } from '@hearth/server/notices';

/** It may go to any address, so it names no person and holds no result. */
interface News {
  title: Phrase;
  text?: Phrase | Phrase[];
}

/** `logins` narrows it to some of the home's. */
export const tellFamily = (
  tx: Db,
  { caller }: Pick<Actor, 'caller'>,
  homeId: string,
  news: News & { logins?: string[]; bulk?: boolean },
) =>
  notify(
    tx,
    { family: homeId, logins: news.logins },
    { ...news, kind, link: homePaths.checklist, senderId: caller?.id },
  );

export const tellStaff = (
  tx: Db,
  { caller }: Pick<Actor, 'caller'>,
  whom: 'worker' | 'supervisor',
  home: Home,
  news: News & { also?: string; bulk?: boolean; namesHome?: boolean },
) =>
  notify(
    tx,
    {
      ...(whom === 'worker' ? { worker: home } : { supervisor: home }),
      childIds: [],
      also: news.also,
    },
    {
      ...news,
      kind,
      text: [
        news.namesHome
          ? []
          : { text: 'Provider number {{number}}', values: { number: home.number } },
        news.text ?? [],
      ].flat(),
      link: `${homePaths.checklist}?provider=${home.id}`,
      senderId: caller?.id,
    },
  );

import { childPaths, respiteNotices } from '@hearth/children-contract';
import { daysPhrase } from '@hearth/contracts';
import type { Actor, HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { notify } from '@hearth/server/notices';
import { othersOfHome } from '../homes/other-logins';
import type { StoredRespiteRequest } from './respite.entities';

const toFamily = {
  confirmed: { text: 'Your respite is confirmed' },
  partly: { text: 'Your respite is booked for only part of the days' },
  changed: { text: 'Your respite has changed' },
  partOff: { text: 'Part of your respite was called off' },
  calledOff: { text: 'Your respite was called off' },
  declined: { text: 'Your respite could not be arranged' },
  restDeclined: { text: 'The rest of your respite could not be arranged' },
  retimed: { text: 'A respite with you has new times' },
};

const toWorker = {
  asked: { text: 'A family asks for respite' },
  changed: { text: 'A family has changed its respite request' },
  canceled: { text: 'A family has canceled its respite request' },
};

export const requestLink = (id: string) => `${childPaths.respiteCare}?id=${id}`;

type Days = Pick<StoredRespiteRequest, 'beginDate' | 'endDate'>;

/** For news of a part of a request, which its whole span would misstate. */
const askedFor = ({ beginDate, endDate }: Days) => ({
  text: 'You asked for {{beginDate, day}} to {{endDate, day}}.',
  values: { beginDate, endDate },
});

/** `id` is left out for the home that gives the respite, which cannot open the request. */
export const tellFamily = (
  tx: Db,
  { caller }: Actor,
  family: string,
  news: keyof typeof toFamily,
  { id, ...days }: Days & { id?: string },
) =>
  notify(
    tx,
    { family },
    {
      kind: respiteNotices,
      title: toFamily[news],
      text: news === 'partly' || news === 'restDeclined' ? askedFor(days) : daysPhrase(days),
      link: id ? requestLink(id) : childPaths.respiteCare,
      about: id,
      senderId: caller?.id,
    },
  );

export const tellOthersOfHome = async (
  tx: Db,
  visit: HomeVisit,
  { id, ...days }: Days & { id: string },
) =>
  notify(tx, await othersOfHome(tx, visit), {
    kind: respiteNotices,
    title: { text: 'Your respite was canceled' },
    text: daysPhrase(days),
    link: requestLink(id),
    about: id,
    senderId: visit.caller.id,
  });

export const tellWorker = (
  tx: Db,
  { caller, home }: HomeVisit,
  { id, ...days }: Days & { id: string },
  childIds: string[],
  news: keyof typeof toWorker,
) =>
  notify(
    tx,
    { worker: home, childIds },
    {
      kind: respiteNotices,
      title: toWorker[news],
      text: daysPhrase(days),
      link: `${requestLink(id)}&provider=${home.id}`,
      about: id,
      senderId: caller.id,
    },
  );

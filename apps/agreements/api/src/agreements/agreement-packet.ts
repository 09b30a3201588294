import { agreementLabels, agreementPaths, oldAgreements } from '@hearth/agreements-contract';
import { publishedStays } from '@hearth/children-contract';
import { READ_CHILDREN, wordsOfName, type PacketPeriod } from '@hearth/contracts';
import { caseInReach, nameKnownTo, type HomeVisit } from '@hearth/server/access';
import {
  and,
  coalesce,
  compare,
  is,
  isSet,
  listWhere,
  pick,
  readAll,
  rowsOf,
  select,
  type Columns,
  type Db,
} from '@hearth/server/database';
import { packetPart, type PartRead } from '@hearth/server/packet';
import { beyondOwner, columnsIn } from '@hearth/server/sections';
import { oldAgreementTable } from '../archive/archive';
import { ownRows } from '../own-rows';
import { StoredAgreement } from './entities';
import { referenceOf } from './read-agreements';

const touches = (
  { beginDate, endDate }: Columns<{ beginDate: string; endDate: string | null }>,
  { from, to }: PacketPeriod,
) => and(compare(beginDate, '<=', to), coalesce(compare(endDate, '>=', from), true));

function readPlacements(db: Db, { home, reach }: HomeVisit, period: PacketPeriod) {
  const [stay, agreement] = [rowsOf(publishedStays), rowsOf(StoredAgreement)];
  return readAll(
    db,
    select({
      ...pick(stay, 'childId', 'beginDate', 'endDate'),
      name: nameKnownTo(home.id, stay.childId).$notNull(),
      agreements: listWhere(
        {
          ...pick(agreement, 'id', 'number', 'startDate', 'status'),
          paper: isSet(agreement.paperId),
        },
        agreement,
        and(is(agreement.placementId, stay.id), compare(agreement.startDate, '<=', period.to)),
        agreement.number,
      ),
    })
      .from(stay)
      .where(
        and(
          is(stay.providerId, home.id),
          is(stay.kind, 'Primary'),
          touches(stay, period),
          caseInReach(reach, stay),
        ),
      )
      .orderBy(stay.beginDate)
      .orderBy(stay.id),
  );
}

function readImported(db: Db, { home, reach }: HomeVisit, period: PacketPeriod) {
  const old = ownRows(oldAgreements);
  return readAll(
    db,
    select(pick(old, 'id', 'child', 'beginDate', 'endDate', 'fileId'))
      .from(old)
      .where(
        and(
          is(old.providerId, home.id),
          touches(old, period),
          ...beyondOwner(oldAgreementTable, reach, columnsIn(old)),
        ),
      )
      .orderBy(old.beginDate)
      .orderBy(old.id),
  );
}

/** An imported agreement has only a typed name, which must hold the child's first and last. */
function isOf(typed: string, name: string) {
  const [words, own] = [wordsOfName(typed), wordsOfName(name)];
  return [own[0], own.at(-1)].every((word) => word && words.includes(word));
}

export const agreementPacket = packetPart({
  name: 'agreements',
  permission: READ_CHILDREN,
  async read(db, visit, period) {
    const api = `/api/agreements/providers/${visit.home.id}`;
    const imported = await readImported(db, visit, period);
    const read: PartRead = {
      entries: imported.map(({ id, child, beginDate, fileId }) => ({
        date: beginDate,
        title: { text: 'Imported agreement, {{name}}', values: { name: child } },
        link: agreementPaths.list,
        files: fileId ? [{ path: `${api}/old-agreements/${id}/file` }] : [],
      })),
      missing: imported
        .filter(({ fileId }) => !fileId)
        .map(({ child, beginDate }) => ({
          title: {
            text: 'The imported agreement for {{name}} has no signed copy',
            values: { name: child },
          },
          detail: { text: 'Since {{from, day}}', values: { from: beginDate } },
          link: agreementPaths.list,
        })),
    };
    for (const stay of await readPlacements(db, visit, period)) {
      const { name, beginDate, endDate, agreements } = stay;
      const childIds = [stay.childId];
      for (const { id, number, startDate, status, paper } of agreements) {
        const values = { reference: referenceOf({ number }), name };
        const line = { childIds, link: `${agreementPaths.view}?id=${id}` };
        read.entries.push({
          ...line,
          date: startDate,
          title: { text: 'Agreement {{reference}}, {{name}}', values },
          detail: { text: agreementLabels[status] },
          files: ['pdf', ...(paper ? ['paper-copy'] : [])].map((file) => ({
            path: `${api}/agreements/${id}/${file}`,
          })),
        });
        if (status === 'signed')
          read.missing.push({
            ...line,
            title: {
              text: 'Agreement {{reference}} for {{name}} has not been acknowledged',
              values,
            },
          });
      }
      const isSigned =
        agreements.some(({ status }) => status === 'signed' || status === 'completed') ||
        imported.some(
          (old) =>
            isOf(old.child, name) &&
            old.beginDate <= (endDate ?? old.beginDate) &&
            (old.endDate ?? beginDate) >= beginDate,
        );
      if (!isSigned)
        read.missing.push({
          childIds,
          title: { text: 'No signed agreement for {{name}}', values: { name } },
          detail: {
            text: endDate ? '{{from, day}} to {{to, day}}' : 'Since {{from, day}}',
            values: { from: beginDate, to: endDate ?? '' },
          },
          link: agreementPaths.list,
        });
    }
    return read;
  },
});

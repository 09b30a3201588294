import { READ_CHILDREN } from '@hearth/contracts';
import { formKinds } from '@hearth/forms-contract';
import { caseInReach, nameKnownTo } from '@hearth/server/access';
import { and, compare, is, pick, readAll, rowsOf, select } from '@hearth/server/database';
import { packetPart } from '@hearth/server/packet';
import { CompletedForm } from '../filing/entities';
import { hasReview } from '../filing/reviews';
import { referenceOf } from '../filing/rules';

export const incidentPacket = packetPart({
  name: 'incidents',
  permission: READ_CHILDREN,
  async read(db, { home, reach }, { from, to }) {
    const form = rowsOf(CompletedForm);
    const rows = await readAll(
      db,
      select({
        ...pick(form, 'id', 'kind', 'number', 'date'),
        childId: form.childId.$notNull(),
        name: nameKnownTo(home.id, form.childId).$notNull(),
        reviewed: hasReview(form.id),
      })
        .from(form)
        .where(
          and(
            is(form.providerId, home.id),
            is(form.kind, 'incidents'),
            compare(form.date, '>=', from),
            compare(form.date, '<=', to),
            caseInReach(reach, form),
          ),
        )
        .orderBy(form.date)
        .orderBy(form.number),
    );
    const reports = rows.map((row) => ({
      ...row,
      childIds: [row.childId],
      link: `${formKinds.incidents.paths.print}?id=${row.id}`,
      values: { reference: referenceOf(row), name: row.name, date: row.date },
    }));
    return {
      entries: reports.map(({ id, date, childIds, link, values, reviewed }) => ({
        date,
        childIds,
        link,
        title: { text: 'Incident report {{reference}}, {{name}}', values },
        detail: { text: reviewed ? 'Reviewed' : 'Not reviewed' },
        files: [{ path: `/api/forms/providers/${home.id}/incidents/${id}/pdf` }],
      })),
      missing: reports
        .filter(({ reviewed }) => !reviewed)
        .map(({ childIds, link, values }) => ({
          childIds,
          link,
          title: { text: 'Incident report {{reference}} has not been reviewed', values },
          detail: { text: '{{name}}, {{date, day}}', values },
        })),
    };
  },
});

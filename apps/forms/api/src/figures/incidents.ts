import { formKinds } from '@hearth/forms-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { nameKnownTo } from '@hearth/server/access';
import {
  and,
  is,
  joinedOn,
  minOf,
  pick,
  rowsOf,
  scalar,
  select,
  type Table,
} from '@hearth/server/database';
import { dayIn, figureSource, hoursBetween, isAround } from '@hearth/server/figures';
import { sql, type Expression } from 'kysely';
import { CompletedForm, Note } from '../filing/entities';
import { referenceOf } from '../filing/rules';

const kind = 'incidents';

const ofReports = (
  figure: 'incidents' | 'time-to-review',
  amountOf: (form: Table<CompletedForm>) => Expression<number | null>,
) =>
  figureSource({
    figure,
    about: 'case',
    rows(period) {
      const [form, home] = [rowsOf(CompletedForm), rowsOf(publishedHomes)];
      return select({
        ...pick(form, 'id', 'providerId', 'childId', 'number'),
        day: dayIn(form.createdAt, home.timeZone),
        amount: amountOf(form),
        name: nameKnownTo(form.providerId, form.childId),
      })
        .from(form)
        .innerJoin(home, joinedOn(is(home.id, form.providerId)))
        .where(and(is(form.kind, kind), isAround(period, form.createdAt)));
    },
    describe: ({ id, number, name }) => ({
      title: {
        text: '{{reference}}, {{name}}',
        values: { reference: referenceOf({ kind, number }), name: name ?? '' },
      },
      link: `${formKinds[kind].paths.print}?id=${id}`,
    }),
  });

export const incidents = ofReports('incidents', () => sql.lit(1));

export const timeToReview = ofReports('time-to-review', (form) => {
  const note = rowsOf(Note);
  const reviewed = select({ at: minOf(note.createdAt) })
    .from(note)
    .where(and(is(note.formId, form.id), note.isReview));
  return hoursBetween(form.createdAt, scalar(reviewed));
});

import type { Standing } from '@hearth/children-contract';
import type { Fields } from '@hearth/contracts';
import { t } from '@hearth/web';

type Respites = Standing['respites'];

const nameOf = ({ id }: Respites[number]) => `respite-${id}`;

/** Asks of each respite whether it ends with the placement. */
export const respiteQuestions = (respites: Respites, today: string): Fields =>
  Object.fromEntries(
    respites.map((respite) => [
      nameOf(respite),
      {
        kind: 'choice',
        radios: true,
        required: true,
        verbatim: true,
        label: t('Respite with {{place}}, {{beginDate, day}} to {{endDate, day}}', {
          place: respite.place,
          beginDate: respite.beginDate,
          endDate: respite.endDate,
        }),
        options: ['cancel', 'keep'],
        labels: {
          cancel: respite.beginDate > today ? t('Cancel it') : t('End it too'),
          keep: t('Keep it'),
        },
      },
    ]),
  );

/** One that was booked after the form opened is not among them, and so is never canceled unseen. */
export const canceledRespites = (respites: Respites, answers: Record<string, unknown>) =>
  respites.filter((respite) => answers[nameOf(respite)] === 'cancel').map(({ id }) => id);

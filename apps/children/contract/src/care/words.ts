import { inEnglish } from '@hearth/contracts';
import type { Allergies, Allergy, EmergencyCard } from './schemas';

function lineOf({ source, name, detail, mentions = [] }: Allergy, t: typeof inEnglish) {
  if (name === null)
    return {
      title: t('Possible allergy'),
      detail: [
        t('Another home noted an allergy or a physical limit. Ask the worker.'),
        ...(mentions.length > 0
          ? [t('Among other things, its note mentions: {{mentions, terms}}.', { mentions })]
          : []),
      ].join(' '),
    };
  if (source === 'record') return { title: t('Allergic to {{name, term}}', { name }), detail };
  if (source === 'condition') return { title: name, detail };
  return source === 'request'
    ? { title: t('Allergy reported, not yet confirmed: {{name}}', { name }), detail }
    : { title: t('Allergy or limit in the assessment: {{name}}', { name }), detail };
}

function knownLines({ state, asOf: date, items }: Allergies, t: typeof inEnglish) {
  if (state === 'some') return items.map((item) => lineOf(item, t));
  return [
    state === 'none-known'
      ? { title: t('No known allergies'), detail: date && t('As of {{date, day}}', { date }) }
      : {
          title: t('Allergies not recorded'),
          detail: t('This does not mean none. Ask the worker.'),
        },
  ];
}

/** The same words on the child's page, the card, the passport and the month's doses. */
export const allergyLines = (allergies: Allergies, t = inEnglish) => [
  ...knownLines(allergies, t),
  ...(allergies.unlisted
    ? [
        {
          title: t('Also on record: {{names}}', { names: allergies.unlisted.join(', ') }),
          detail: t('If this could be an allergy, treat it as one and ask the worker.'),
        },
      ]
    : []),
];

export const barredLines = (barred: EmergencyCard['barred'], t = inEnglish) =>
  barred.map(({ name, relationship, terms, pending }) => ({
    title: pending
      ? t('Reported as barred, not yet confirmed: {{name}}', { name })
      : t('No contact with {{name}}', { name }),
    detail: [relationship, terms].filter(Boolean).join('. '),
  }));

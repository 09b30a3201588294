import { inEnglish, type Translate } from '@hearth/contracts';
import { kindsInLog } from './kinds';
import type { AgendaEntry } from './schemas';

/** As much as the daily log's fields hold. */
const [NOTES_MAX, WITH_MAX] = [2000, 400];

const fitted = (text: string, max: number) =>
  text.length > max ? `${text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, '')}…` : text || null;

function lineOf({ kind, time, who, place, outcome }: AgendaEntry, t: Translate) {
  const parts = [t('{{kind, term}}', { kind }), time && t('{{time, time}}', { time }), who, place];
  return [parts.filter(Boolean).join(', '), outcome].filter(Boolean).join(': ');
}

/** What the appointments and visits that a child attended on a day fill in of that day's log. */
export function logFromAgenda(
  entries: readonly AgendaEntry[],
  childId: string,
  date: string,
  t: Translate = inEnglish,
) {
  const attended = entries.flatMap((entry) =>
    entry.childId === childId &&
    entry.date === date &&
    entry.attendance === 'Attended' &&
    entry.kind !== 'Court'
      ? { entry, ...(kindsInLog[entry.kind] as { tick?: string; contact?: string }) }
      : [],
  );
  function contactOf(kind: string) {
    const met = attended.filter(({ contact }) => contact === kind);
    const people = new Set(met.flatMap(({ entry }) => entry.who ?? []));
    return { date: met.length > 0 ? date : null, who: fitted([...people].join('; '), WITH_MAX) };
  }
  const [home, call, other] = [
    contactOf('homeVisit'),
    contactOf('phoneCall'),
    contactOf('otherContact'),
  ];
  return {
    appointments: [...new Set(attended.flatMap(({ tick }) => tick ?? []))],
    appointmentNotes: fitted(attended.map(({ entry }) => lineOf(entry, t)).join('\n'), NOTES_MAX),
    homeVisitDate: home.date,
    homeVisitWith: home.who,
    phoneCallDate: call.date,
    phoneCallWith: call.who,
    otherContactDate: other.date,
    otherContactWith: other.who,
  };
}

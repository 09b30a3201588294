import { addDays, type TimelineEntry, type TimelineKind } from '@hearth/contracts';
import { dateFormat, formatDay, Muted, say, t, withSearch } from '@hearth/web';
import { LinkRow } from '@hearth/web/lists';
import {
  mdiAccountChildOutline,
  mdiCashMultiple,
  mdiCertificateOutline,
  mdiForumOutline,
  mdiHomeSearchOutline,
  mdiNoteTextOutline,
  mdiPencilOutline,
  mdiPill,
  mdiPlaylistEdit,
  mdiSchoolOutline,
} from '@mdi/js';

const icons: Record<TimelineKind, string> = {
  placements: mdiAccountChildOutline,
  visits: mdiHomeSearchOutline,
  notes: mdiNoteTextOutline,
  forms: mdiPlaylistEdit,
  messages: mdiForumOutline,
  medication: mdiPill,
  payments: mdiCashMultiple,
  training: mdiSchoolOutline,
  licensing: mdiCertificateOutline,
  changes: mdiPencilOutline,
};

function dayInWords(day: string, today: string) {
  if (day === today) return t('Today');
  if (day === addDays(today, -1)) return t('Yesterday');
  if (day.slice(0, 4) !== today.slice(0, 4)) return formatDay(day);
  return dateFormat({ month: 'short', day: 'numeric', timeZone: 'UTC' }).format(new Date(day));
}

/** It opens under its own home, which need not be the chosen one, unless its link says otherwise. */
const hrefOf = ({ link, providerId }: TimelineEntry) =>
  link.includes('provider=') ? link : withSearch(link, { provider: providerId });

interface EntryProps {
  entry: TimelineEntry;
  today: string;
  /** In a child's timeline, which spans homes. */
  namesHome: boolean;
}

export function Entry({ entry, today, namesHome }: EntryProps) {
  const lines = [entry.detail && say(entry.detail), namesHome && entry.providerName];
  return (
    <LinkRow
      href={hrefOf(entry)}
      title={say(entry.title)}
      icon={{ path: icons[entry.kind], tone: 'neutral' }}
      end={<Muted sx={{ flex: 'none' }}>{dayInWords(entry.day, today)}</Muted>}
    >
      <Muted sx={{ overflowWrap: 'anywhere' }}>{lines.filter(Boolean).join(' · ')}</Muted>
    </LinkRow>
  );
}

import { together, type AgendaEntry, type HomeAgenda } from '@hearth/children-contract';
import { addDays, dateIn } from '@hearth/contracts';
import { Card, Failure, Muted, Part, Rows, Status, t, term, tones, Typography } from '@hearth/web';
import { LinkRow } from '@hearth/web/lists';
import { useAgenda } from './use-agenda';
import {
  attendanceTones,
  barredWarnings,
  iconOf,
  inWords,
  linkTo,
  sentences,
  titleOf,
  whoDrives,
  withheldOf,
} from './words';

interface OccasionProps {
  entries: [AgendaEntry, ...AgendaEntry[]];
  everyone: HomeAgenda['children'];
}

function Occasion({ entries, everyone }: OccasionProps) {
  const [first] = entries;
  const childrenOf = (some: AgendaEntry[]) =>
    everyone.filter(({ id }) => some.some(({ childId }) => childId === id));
  const namesOf = (some: AgendaEntry[]) =>
    inWords(childrenOf(some).map(({ firstName }) => firstName));
  const planned = entries.filter(({ attendance }) => !attendance);
  const details = withheldOf(planned);
  const marks = [...new Set(entries.flatMap(({ attendance }) => attendance ?? []))];
  return (
    <LinkRow
      href={linkTo(first)}
      title={titleOf(first)}
      icon={{ path: iconOf(first), tone: 'neutral' }}
    >
      <Muted>{sentences(namesOf(entries), marks.length === 0 && whoDrives(first))}</Muted>
      {marks.length === 0 && first.place && <Muted>{first.place}</Muted>}
      {details && <Muted>{t('Ask your worker for the details: {{details}}.', { details })}</Muted>}
      {barredWarnings(first, childrenOf(planned)).map((warning) => (
        <Typography
          key={warning}
          variant="body2"
          sx={{ ...tones.overdue, px: 1, py: 0.5, borderRadius: 1 }}
        >
          {warning}
        </Typography>
      ))}
      {marks.map((mark) => {
        const marked = entries.filter(({ attendance }) => attendance === mark);
        return (
          <Status key={mark} tone={attendanceTones[mark]}>
            {term(mark)}
            {marked.length < entries.length && `: ${namesOf(marked)}`}
          </Status>
        );
      })}
    </LinkRow>
  );
}

/** What is on today and tomorrow. "Today" is by the clock, since the answer may be days old. */
export function Agenda() {
  const { data, error, refetch } = useAgenda();
  if (!data) return error && <Failure error={error} retry={() => void refetch()} />;
  const today = dateIn(data.timeZone);
  const days = [
    { title: t('On the calendar today'), day: today },
    { title: t('Tomorrow'), day: addDays(today, 1) },
  ];
  return days.map(({ title, day }) => {
    const occasions = together(data.entries.filter(({ date }) => date === day));
    return (
      occasions.length > 0 && (
        <Part key={day} title={title}>
          <Card flush>
            <Rows>
              {occasions.map((entries) => (
                <Occasion key={entries[0].id} entries={entries} everyone={data.children} />
              ))}
            </Rows>
          </Card>
        </Part>
      )
    );
  });
}

import { lacksTimes, type AgendaEntry } from '@hearth/children-contract';
import { dailyLogForm } from '@hearth/forms-contract';
import {
  Box,
  Button,
  Card,
  Inline,
  Muted,
  Rows,
  Stack,
  Status,
  t,
  term,
  TextInput,
  Typography,
} from '@hearth/web';
import { useId } from 'react';
import { DoseRow } from '../medications/DoseRow';
import type { Occasion } from '../medications/DoseSheet';
import { isRecent, keyOf } from '../medications/standing';
import { DidTheyGo } from './DidTheyGo';
import { isWritten, type EveningState } from './use-evening';
import type { LoggedChild } from './use-logs';

const { mood, notes } = dailyLogForm.fields;

const pill = {
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  minHeight: 44,
  px: 2,
  border: 1,
  borderColor: 'text.secondary',
  borderRadius: 6,
  cursor: 'pointer',
  '& input': {
    position: 'absolute',
    inset: 0,
    width: 1,
    height: 1,
    m: 0,
    opacity: 0,
    cursor: 'inherit',
  },
  '&:has(:checked)': {
    bgcolor: 'primary.main',
    borderColor: 'primary.main',
    color: 'primary.contrastText',
    fontWeight: 600,
  },
  '&:has(:focus-visible)': { outline: 2, outlineOffset: 2, outlineColor: 'primary.main' },
};

function Day({ child: { id, name }, evening }: { child: LoggedChild; evening: EveningState }) {
  const group = useId();
  const line = evening.lines[id];
  return (
    <>
      <Typography id={group} sx={{ fontWeight: 600, fontSize: '0.9375rem', mb: -0.5 }}>
        {t("How was {{name}}'s day?", { name })}
      </Typography>
      <Inline role="radiogroup" aria-labelledby={group} sx={{ gap: 1 }}>
        {mood.options.map((option) => (
          <Box key={option} component="label" sx={pill}>
            <input
              type="radio"
              name={group}
              checked={line?.mood === option}
              onChange={() => evening.write(id, { mood: option })}
            />
            {term(option)}
          </Box>
        ))}
        {line?.mood && (
          <Button onClick={() => evening.write(id, { mood: null })}>{t('Clear')}</Button>
        )}
      </Inline>
      <TextInput
        multiline
        label={t('A line about {{name}}', { name })}
        value={line?.notes ?? ''}
        inputProps={{ maxLength: notes.max }}
        onChange={({ target }) => evening.write(id, { notes: target.value })}
      />
    </>
  );
}

interface BedtimeCardProps {
  child: LoggedChild;
  /** One who came after midnight has doses, and no day to log. */
  hasDay: boolean;
  occasions: Occasion[];
  /** The child's appointments and visits of the day. */
  entries: AgendaEntry[];
  evening: EveningState;
  now: number;
}

/** One child's doses, and how their day went. */
export function BedtimeCard({ child, hasDay, occasions, entries, evening, now }: BedtimeCardProps) {
  const id = useId();
  const shown = occasions.filter((one) =>
    one.slot
      ? one.doses.length === 0 || isRecent(one, now) || one.doses.some(({ double }) => double)
      : one.order && lacksTimes(one.order),
  );
  // What was typed stays in sight, also if the other caregiver logs the day meanwhile.
  const writes = (hasDay && !child.logged) || isWritten(evening.lines[child.id]);
  return (
    <Card>
      <Stack component="section" aria-labelledby={id} spacing={1.25} useFlexGap>
        <Inline sx={{ justifyContent: 'space-between' }}>
          <Typography variant="h2" id={id}>
            {child.name}
          </Typography>
          {child.isDone && <Status tone="done">{t('Done')}</Status>}
        </Inline>
        {shown.length > 0 && (
          <Rows sx={{ mx: -2, my: -1 }}>
            {shown.map((occasion) => (
              <DoseRow key={keyOf(occasion)} {...occasion} now={now} />
            ))}
          </Rows>
        )}
        {entries.map((entry) => (
          <DidTheyGo key={entry.id} entry={entry} name={child.name} />
        ))}
        {child.logged && (
          <Muted>
            {child.logged}. {writes && t('What you have typed will be a second log.')}
          </Muted>
        )}
        {writes && <Day child={child} evening={evening} />}
      </Stack>
    </Card>
  );
}

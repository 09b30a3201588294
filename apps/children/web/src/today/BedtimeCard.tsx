import { doseName, lacksTimes, wasTaken } from '@hearth/children-contract';
import { dateIn, timeIn } from '@hearth/contracts';
import { dailyLogForm } from '@hearth/forms-contract';
import { Box, Button, Card, CheckInput, Inline, Muted, Notice, Stack, Status, t, term, TextInput, Typography } from '@hearth/web';
import { useId } from 'react';
import { MoreButton } from '../medications/DoseRow';
import type { Occasion } from '../medications/DoseSheet';
import { Entry } from '../medications/Entry';
import { isRecent, keyOf, standingOf } from '../medications/standing';
import { whenOf } from '../medications/words';
import { isWritten, type EveningState } from './use-evening';
import type { LoggedChild } from './use-logs';

const { mood, notes } = dailyLogForm.fields;

interface DoseProps {
  occasion: Occasion;
  evening: EveningState;
  now: number;
}

function Dose({ occasion, evening, now }: DoseProps) {
  const { child, order, slot, doses } = occasion;
  if (!order) return null;
  const key = keyOf(occasion);
  const [tick, dose, today] = [evening.ticks[key], doseName(order), dateIn(child.timeZone, new Date(now))];
  const standing = slot ? standingOf(slot, now) : isRecent(occasion, now) ? 'given' : 'due';
  const isOpen = standing === 'due' || standing === 'late';
  // One that is long past was most likely given on time, and its label says that this is what a tick means.
  const at = new Date(tick?.at ?? (slot && standing === 'late' ? slot.at : now));
  const when = whenOf({ date: dateIn(child.timeZone, at), time: timeIn(child.timeZone, at) }, today);
  const due = slot && { date: slot.date, time: slot.time };
  const ticked = () => ({
    ...{ childId: child.id, order, slot: due },
    at: (standing === 'late' ? at : new Date()).toISOString(),
  });
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5 }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        {tick || isOpen ? (
          <CheckInput
            label={t('Gave {{dose}} at {{when}}', { dose, when })}
            hint={order.frequencyNotes ?? undefined}
            checked={Boolean(tick)}
            onChange={(checked) => evening.tick(key, checked ? ticked() : undefined)}
          />
        ) : (
          <Typography>{dose}</Typography>
        )}
        {slot && standing === 'later' && <Muted>{t('Due later, at {{when}}', { when: whenOf(slot, today) })}</Muted>}
        {doses.map((one) => (
          <Entry key={one.id} dose={one} day={today} order={order} />
        ))}
        {tick && standing === 'given' && doses.some(wasTaken) && (
          <Notice tone="overdue">{t('This dose is already recorded. Keep your tick only if you gave it too.')}</Notice>
        )}
      </Box>
      <MoreButton {...occasion} />
    </Box>
  );
}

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
  '& input': { position: 'absolute', inset: 0, width: 1, height: 1, m: 0, opacity: 0, cursor: 'inherit' },
  '&:has(:checked)': { bgcolor: 'primary.main', borderColor: 'primary.main', color: '#fff', fontWeight: 600 },
  '&:has(:focus-visible)': { outline: 2, outlineOffset: 2, outlineColor: 'primary.main' },
};

function Day({ child: { id, name }, evening }: { child: LoggedChild; evening: EveningState }) {
  const group = useId();
  const line = evening.lines[id];
  return (
    <>
      <Inline role="radiogroup" aria-label={t("How was {{name}}'s day?", { name })} sx={{ gap: 1 }}>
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
        {line?.mood && <Button onClick={() => evening.write(id, { mood: null })}>{t('Clear')}</Button>}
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
  occasions: Occasion[];
  evening: EveningState;
  now: number;
}

/** One child's doses, and how their day went. */
export function BedtimeCard({ child, occasions, evening, now }: BedtimeCardProps) {
  const id = useId();
  const shown = occasions.filter(
    (one) =>
      evening.ticks[keyOf(one)] ||
      (one.slot
        ? one.doses.length === 0 || isRecent(one, now) || one.doses.some(({ double }) => double)
        : one.order && lacksTimes(one.order)),
  );
  // What was typed stays in sight, also if the other caregiver logs the day meanwhile.
  const writes = !child.logged || isWritten(evening.lines[child.id]);
  return (
    <Card>
      <Stack component="section" aria-labelledby={id} spacing={1.25} useFlexGap>
        <Inline sx={{ justifyContent: 'space-between' }}>
          <Typography variant="h2" id={id}>
            {child.name}
          </Typography>
          {child.isDone && <Status tone="done">{t('Done')}</Status>}
        </Inline>
        {shown.map((occasion) => (
          <Dose key={keyOf(occasion)} {...{ occasion, evening, now }} />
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

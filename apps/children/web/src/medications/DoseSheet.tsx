import {
  dayOf,
  doseFields,
  doseName,
  HOUR_MS,
  MISTAKE,
  outcomes,
  wasTaken,
  type Order,
  type Slot,
} from '@hearth/children-contract';
import { clockAt, coversDay, dateIn, instantOf, must, type FieldError } from '@hearth/contracts';
import { announce, Button, Muted, Notice, Part, Stack, t, Typography, Unseen } from '@hearth/web';
import { FieldsForm, Sheet } from '@hearth/web/records';
import { useState } from 'react';
import { Addenda, Besides, Entry } from './Entry';
import { LATE_MS } from './standing';
import { useDoseActions, type KnownChild, type KnownDose } from './use-doses';
import { limitWords, whenOf } from './words';

const { outcome, date, time, reason } = doseFields;

interface Moment {
  date: string;
  time: string;
}

const instantFor = ({ timeZone }: KnownChild, moment: Moment) =>
  instantOf(moment.date, moment.time, timeZone);

/** What the portal would refuse, said while the form is still open. */
function momentErrors(child: KnownChild, moment: Moment, due?: Moment): FieldError[] {
  const hours =
    due && (instantFor(child, moment).getTime() - instantFor(child, due).getTime()) / HOUR_MS;
  // After midnight, it is easy to change the time and leave the date.
  if (hours && (hours < -12 || hours > 24))
    return [
      {
        field: 'date',
        message: 'This is far from when the dose was due. Check the date, and AM or PM',
      },
    ];
  if (instantFor(child, moment).getTime() > Date.now() + 60_000)
    return [{ field: 'time', message: 'Enter a time that is not in the future' }];
  return child.stays.some((stay) => coversDay(stay, moment.date))
    ? []
    : [{ field: 'date', message: 'The child was not placed in this home on this day' }];
}

function Correction({
  child,
  dose,
  onClose,
}: {
  child: KnownChild;
  dose: KnownDose;
  onClose: () => void;
}) {
  const { correct } = useDoseActions();
  const due = dose.dueTime ? { date: dayOf(dose), time: dose.dueTime } : undefined;
  const isMoved = (moment: Moment) => moment.date !== dose.date || moment.time !== dose.time;
  return (
    <FieldsForm
      draftName={`correct ${dose.id}`}
      fields={{
        outcome: { ...outcome, options: [...outcomes, MISTAKE] },
        ...{ date, time },
        text: must({
          ...reason,
          label: 'What was wrong, or why',
          hint: 'The first entry stays on record beside this.',
        }),
      }}
      initial={{ ...dose, outcome: dose.voidReason ? MISTAKE : dose.outcome }}
      check={(values) => momentErrors(child, values, isMoved(values) ? due : undefined)}
      submitLabel={t('Save the correction')}
      send={({ id, values }) => {
        const mistaken = values.outcome === MISTAKE;

        return correct(child, dose, {
          ...{ id, text: values.text },
          ...(mistaken !== Boolean(dose.voidReason) && { mistaken }),
          ...(values.outcome !== MISTAKE &&
            values.outcome !== dose.outcome && { outcome: values.outcome }),
          ...(isMoved(values) && { at: instantFor(child, values).toISOString() }),
        });
      }}
      onSent={() => {
        announce(t('Changes saved'));
        onClose();
      }}
      onClose={onClose}
    />
  );
}

export interface Occasion {
  child: KnownChild;
  /** Absent where a dose's order is unknown, and it can only be corrected. */
  order?: Order;
  slot?: Slot;
  doses: KnownDose[];
}

function Recording({
  child,
  order,
  slot,
  onClose,
}: Occasion & { order: Order; onClose: () => void }) {
  const { record } = useDoseActions();
  const [now] = useState(() => new Date());
  const present = clockAt(child.timeZone, now);
  const isLong = slot && now.getTime() - slot.at > LATE_MS;
  const limit = limitWords(child, order, now.getTime());
  return (
    <>
      {slot && <Besides slot={slot} />}
      {limit && (
        <Notice tone="overdue">
          {limit} {t('If it was given anyway, record it. Your worker is told.')}
        </Notice>
      )}
      <FieldsForm
        draftName={`dose ${order.id} ${slot?.date} ${slot?.time}`}
        fields={{ outcome, date, time, reason: { ...reason, hint: 'Needed unless you gave it.' } }}
        suggested={isLong ? { date: slot.date, time: slot.time } : present}
        check={(values) => [
          ...momentErrors(child, values, slot),
          ...(values.outcome === 'Given' || values.reason
            ? []
            : [{ field: 'reason', message: 'Fill this in' }]),
        ]}
        submitLabel={t('Record the dose')}
        send={({ id, values: { outcome, reason, ...moment } }) => {
          // The time on the clock alone could be either of two, in the hour that comes twice.
          const isNow = moment.date === present.date && moment.time === present.time;
          const at = (isNow ? now : instantFor(child, moment)).toISOString();
          return record(child, order, slot, { id, outcome, reason, at });
        }}
        onSent={() => {
          announce(t('The dose is recorded'));
          onClose();
        }}
        onClose={onClose}
      />
    </>
  );
}

/** All that one tap cannot say: another outcome, another time, or a correction. */
export function DoseSheet({ onClose, ...occasion }: Occasion & { onClose: () => void }) {
  const { child, order, slot, doses } = occasion;
  const [correcting, setCorrecting] = useState<KnownDose>();
  const [adding, setAdding] = useState(!slot || !doses.some(wasTaken));
  const today = dateIn(child.timeZone);
  const named = correcting ?? order ?? doses[0];
  return (
    <Sheet title={correcting ? t('Correct a dose') : t('Record a dose')} onClose={onClose}>
      <div>
        <Typography sx={{ fontWeight: 600 }}>{named && doseName(named)}</Typography>
        <Muted>
          {slot
            ? t('{{name}}, due {{when}}', { name: child.firstName, when: whenOf(slot, today) })
            : child.firstName}
        </Muted>
      </div>
      {correcting ? (
        <Correction child={child} dose={correcting} onClose={onClose} />
      ) : (
        <>
          {doses.length > 0 && (
            <Part title={t('On record now')}>
              <Stack spacing={0.5} useFlexGap>
                {doses.map((dose) => (
                  <div key={dose.id}>
                    <Entry
                      {...{ dose, order, day: today }}
                      action={
                        dose.ours &&
                        dose.unsent !== 'refused' && (
                          <Button onClick={() => setCorrecting(dose)}>
                            {t('Correct')}
                            <Unseen> {whenOf(dose, today)}</Unseen>
                          </Button>
                        )
                      }
                    />
                    <Addenda dose={dose} />
                  </div>
                ))}
              </Stack>
            </Part>
          )}
          {order && adding && <Recording {...{ ...occasion, order, onClose }} />}
          {order && !adding && (
            <Button variant="outlined" onClick={() => setAdding(true)}>
              {t('It was given a second time')}
            </Button>
          )}
        </>
      )}
    </Sheet>
  );
}

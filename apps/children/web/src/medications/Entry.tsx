import { doseName, type Order, type Slot } from '@hearth/children-contract';
import {
  Box,
  formatMoment,
  Inline,
  Muted,
  PhoneLink,
  Status,
  t,
  term,
  Typography,
} from '@hearth/web';
import type { ReactNode } from 'react';
import { POISON_HELP } from '../care/poison-help';
import type { KnownDose } from './use-doses';
import { entryWords, whenOf } from './words';

interface EntryProps {
  dose: KnownDose;
  /** The day that goes without saying. */
  day: string;
  /** The order that it stands under. */
  order?: Order;
  action?: ReactNode;
}

/** One recorded dose, and all that is wrong with it. */
export function Entry({ dose, day, order, action }: EntryProps) {
  const warnings = [
    dose.double && (
      <>
        {t('This dose may have been given twice. If it was, call the doctor or Poison Control:')}{' '}
        <PhoneLink phone={POISON_HELP} />
      </>
    ),
    dose.pastLimit && t('This was past the limit of its order.'),
    dose.orderChanged && t('The order had changed. Check the new dose.'),
    dose.unsent === 'refused' && t('The portal did not take this entry. See what is waiting.'),
  ].filter((one) => one !== false && !dose.voidReason);
  return (
    <Box>
      <Inline sx={{ columnGap: 0.5, rowGap: 0 }}>
        <Muted sx={{ textDecoration: dose.voidReason ? 'line-through' : undefined }}>
          {entryWords(dose, day)}
          {order && doseName(order) !== doseName(dose) && ` (${doseName(dose)})`}
        </Muted>
        {dose.voidReason && <Status tone="past">{t('Struck out')}</Status>}
        {dose.unsent === 'waiting' && <Status tone="waiting">{t('Not sent yet')}</Status>}
        {action}
      </Inline>
      {warnings.map((warning, index) => (
        <Typography
          key={index}
          role={order && 'alert'}
          variant="body2"
          color="error"
          sx={{ fontWeight: 600 }}
        >
          {warning}
        </Typography>
      ))}
    </Box>
  );
}

export const Addenda = ({ dose }: { dose: KnownDose }) =>
  dose.addenda.map(({ at, by, text, was }) => (
    <Muted key={at} sx={{ pl: 1.5, borderLeft: 3, borderColor: 'divider' }}>
      {by}, {formatMoment(at)}: {text}{' '}
      {was &&
        t('(It read: {{outcome}}, {{when}}.)', {
          outcome: term(was.outcome),
          when: whenOf(was, dose.date),
        })}
    </Muted>
  ));

/** Before a dose that is open: the same medicine was already given that day, at a time that its order does not have. */
export const Besides = ({ slot }: { slot: Slot }) =>
  slot.doses.length === 0 &&
  slot.besides.map((dose) => (
    <Typography key={dose.id} variant="body2" color="error" sx={{ fontWeight: 600 }}>
      {t('{{dose}} was already given at {{time, time}}. Check before you give more.', {
        dose: doseName(dose),
        time: dose.time,
      })}
    </Typography>
  ));

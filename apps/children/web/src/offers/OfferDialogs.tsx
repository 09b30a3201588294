import type { Offer } from '@hearth/children-contract';
import { Loaded, onDemand, t, useRead } from '@hearth/web';
import { Sheet, useOpenForm } from '@hearth/web/records';
import type { ComponentProps, ReactNode } from 'react';

const forms = () => import('./offer-forms');
const CallForm = onDemand(async () => (await forms()).CallForm);
const ConfirmingForm = onDemand(async () => (await forms()).ConfirmingForm);
const DeadlineForm = onDemand(async () => (await forms()).DeadlineForm);
const ReopeningForm = onDemand(async () => (await forms()).ReopeningForm);

function Confirming(props: Omit<ComponentProps<typeof ConfirmingForm>, 'standings'>) {
  const children = useRead('/api/children/offers/{id}/children', { path: { id: props.offer.id } });
  return (
    <Loaded query={children}>
      {({ items }) => <ConfirmingForm {...props} standings={items} />}
    </Loaded>
  );
}

/** The form that the address names. */
export function OfferDialogs({ offer }: { offer: Offer }) {
  const { form, rowId, close: onClose } = useOpenForm();
  const home = offer.homes.find(({ id }) => id === rowId);
  const sheet = (title: string, content: ReactNode) => (
    <Sheet title={title} onClose={onClose}>
      {content}
    </Sheet>
  );
  if (form === 'deadline')
    return sheet(t('Move the deadline'), <DeadlineForm {...{ offer, onClose }} />);
  if (form === 'reopen')
    return sheet(t('Reopen the offer'), <ReopeningForm {...{ offer, onClose }} />);
  if (form === 'call' && home) return sheet(home.name, <CallForm {...{ offer, home, onClose }} />);
  if (form === 'confirm' && home)
    return sheet(home.name, <Confirming {...{ offer, home, onClose }} />);
  return null;
}

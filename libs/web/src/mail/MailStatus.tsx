import type { Delivery } from '@hearth/contracts';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { readQuery } from '../api/reading';
import { t } from '../language/translate';
import type { Tone } from '../theme/tones';
import { Notice } from '../ui/Notice';
import { Status } from '../ui/Status';

const POLL_MS = 1000;
/** Each call counts as use of the session, so an open page must not ask for ever. */
const PATIENCE_MS = 120_000;

/** How soon to ask again about mail that waits. */
export function usePatience() {
  const [since] = useState(Date.now);
  return (waiting: boolean) => waiting && Date.now() - since < PATIENCE_MS && POLL_MS;
}

/** What became of the mail about something that the reader has sent, by its id. Null if there is none. */
export function useDelivery(about: string): Delivery | null | undefined {
  const soon = usePatience();
  return useQuery({
    ...readQuery('/api/mail', { query: { about } }),
    gcTime: 0,
    refetchInterval: ({ state }) => soon(state.data?.delivery === 'waiting'),
  }).data?.delivery;
}

const deliveries: Record<Delivery, [Tone, label: string, sentence: string]> = {
  waiting: ['neutral', 'Waiting to be sent', 'The email is waiting to be sent.'],
  held: [
    'waiting',
    'No mail server',
    'The email has not been sent: the portal has no mail server yet.',
  ],
  refused: ['overdue', 'Email refused', 'The email has not been sent: the mail server refused it.'],
  failed: ['overdue', 'Email not sent', 'The email has not been sent: the portal tried for days.'],
  sent: ['done', 'Email sent', 'Email sent'],
};

/** It will not go unless someone acts. */
export const isStuck = (delivery: Delivery) => delivery !== 'waiting' && delivery !== 'sent';

export function DeliveryStatus({ delivery }: { delivery: Delivery }) {
  const [tone, label] = deliveries[delivery];
  return <Status tone={tone}>{t(label)}</Status>;
}

interface MailStatusProps {
  about: string;
  /** What to say once the mail has gone. With null, nothing. */
  sent?: ReactNode;
  /** What to do, or to know, if it cannot go. */
  otherwise?: string;
}

/** The one way to say that a mail was sent, since only the server knows. */
export function MailStatus({ about, sent, otherwise }: MailStatusProps) {
  const delivery = useDelivery(about);
  if (!delivery || (delivery === 'sent' && sent === null)) return null;
  const [tone, , sentence] = deliveries[delivery];
  return (
    <Notice tone={tone}>
      {(delivery === 'sent' && sent) || t(sentence)} {isStuck(delivery) && otherwise}
    </Notice>
  );
}

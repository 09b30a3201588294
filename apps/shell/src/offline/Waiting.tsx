import {
  announce,
  Box,
  Button,
  notKept,
  Notice,
  onScreen,
  PhoneLink,
  sendWaiting,
  sentUnseen,
  t,
  useCaller,
  usePortal,
  useWrites,
  type HeldWrite,
} from '@hearth/web';
import { useEffect, useState } from 'react';
import { SignalLine } from './SignalLine';
import { VisitsStillWork } from './VisitsStillWork';
import { WaitingList } from './WaitingList';

function announceSent(): void {
  const { title = '', answer } = sentUnseen.get() ?? {};
  const { reference } = (answer ?? {}) as { reference?: string };
  if (reference)
    announce(
      t('{{title}} has been sent. Your reference number is {{reference}}.', { title, reference }),
    );
}

/** What must not wait unnoticed. */
function Pressing({ entry, onAsk }: { entry: HeldWrite; onAsk: () => void }) {
  const { title, page, refused, refusal, urgent, draft } = entry;
  const phone = usePortal().data?.emergencyPhone;
  const action = refusal ? (
    <Button onClick={onAsk}>{t('See why')}</Button>
  ) : (
    <Button href={page}>{t('Open')}</Button>
  );
  const waits = draft ? t('It is kept on this device.') : t('It goes out when the signal is back.');
  return (
    <Box sx={{ mb: 2 }}>
      <Notice tone={refused ? 'overdue' : 'waiting'} action={action}>
        {t('{{title}} has not been sent yet.', { title })}{' '}
        {!refusal && (refused ? t('Open it to see why.') : waits)}{' '}
        {urgent && phone && (
          <>
            {t('Please phone us:')} <PhoneLink phone={phone} />
          </>
        )}
      </Notice>
    </Box>
  );
}

/** Says what has not reached the portal, until it has. */
export function Waiting() {
  const { id: userId } = useCaller();
  const open = onScreen.useValue();
  const unsent = useWrites(userId).filter(({ sentAt }) => !sentAt);
  const leftBehind = unsent.filter(({ id }) => !open.includes(id));
  const [listing, setListing] = useState(false);
  const list = () => setListing(true);
  useEffect(() => sentUnseen.subscribe(announceSent), []);
  // On signing in, and when a form is left.
  useEffect(() => void sendWaiting(userId), [userId, open]);
  return (
    <Box sx={{ displayPrint: 'none' }}>
      <SignalLine waiting={unsent.length} onAsk={list} />
      <VisitsStillWork />
      {notKept.useValue() && (
        <Box sx={{ mb: 2 }}>
          <Notice tone="overdue">
            {t('This device could not save your work. Keep this page open until it has been sent.')}
          </Notice>
        </Box>
      )}
      {leftBehind
        .filter(({ refused, urgent }) => refused || urgent)
        .map((entry) => (
          <Pressing key={entry.id} entry={entry} onAsk={list} />
        ))}
      {listing && <WaitingList entries={unsent} onClose={() => setListing(false)} />}
    </Box>
  );
}

import {
  Box,
  Button,
  copiedAt,
  formatMoment,
  fromCopy,
  Muted,
  notKept,
  signal,
  Spoken,
  stalled,
  t,
  tones,
  useCaller,
  useQuery,
} from '@hearth/web';

function Age() {
  const at = useQuery({ queryKey: ['copied at'], queryFn: copiedAt, gcTime: 0 }).data;
  return (
    <Muted sx={{ color: 'inherit' }}>
      {at ? t('As of {{when}}', { when: formatMoment(new Date(at).toISOString()) }) : '\u00a0'}
    </Muted>
  );
}

/** Its size does not change with the count, so that a tap on one dose does not move the next under the finger. */
export function SignalLine({ waiting, onAsk }: { waiting: number; onAsk: () => void }) {
  const { ownDevice } = useCaller();
  const [hasSignal, copied] = [signal.useValue(), fromCopy.useValue()];
  const [isStalled, isKept] = [stalled.useValue(), !notKept.useValue()];
  const isOld = ownDevice && (!hasSignal || copied.length > 0);
  if (!isOld && !(waiting > 0 && (isStalled || !hasSignal))) return null;
  const saved = ownDevice
    ? t('No signal. Saved on this phone')
    : t('No signal. Saved on this device');
  return (
    <Box
      sx={{
        ...tones.waiting,
        display: 'flex',
        alignItems: 'center',
        mt: -1,
        mb: 2,
        py: 0.5,
        pl: 1.5,
        borderRadius: 1,
      }}
    >
      <Box sx={{ flex: 1, minWidth: 0, fontSize: '0.875rem' }}>
        <Spoken>
          <b>{hasSignal || !isKept ? t('The portal is not answering') : saved}</b>
          {isOld && <Age />}
        </Spoken>
      </Box>
      <Button
        color="inherit"
        aria-haspopup="dialog"
        sx={{ flex: 'none', px: 1, fontSize: '0.875rem', textDecoration: 'underline' }}
        onClick={onAsk}
      >
        {t('{{count}} waiting', { count: waiting })}
      </Button>
    </Box>
  );
}

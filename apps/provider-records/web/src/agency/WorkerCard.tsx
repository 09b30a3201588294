import { isFamily, SEND_REQUESTS } from '@hearth/contracts';
import { homePaths, type Profile } from '@hearth/provider-records-contract';
import {
  Box,
  Card,
  dialing,
  Icon,
  IconButton,
  Muted,
  Stack,
  t,
  tones,
  Typography,
  useCaller,
  useCan,
  usePortal,
} from '@hearth/web';
import { mdiEmailOutline, mdiPhoneOutline } from '@mdi/js';

/** Who to turn to, one tap away. A home without a worker gets the agency. */
export function WorkerCard({
  worker,
  noWriting,
}: {
  worker: Profile['worker'];
  noWriting?: boolean;
}) {
  const portal = usePortal().data;
  const family = isFamily(useCaller());
  const writes = useCan(SEND_REQUESTS) && !noWriting;
  const agency = portal?.agencyName ?? '';
  const name = worker?.name ?? agency;
  const phone = worker?.phone ?? portal?.agencyPhone;
  const role = family ? t('Your worker') : t('Worker');
  return (
    <Card>
      <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center', my: -0.5 }}>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Muted>{worker ? role : t('No worker assigned yet')}</Muted>
          <Typography sx={{ fontWeight: 600 }}>{name}</Typography>
          <Muted>{phone}</Muted>
        </Box>
        {phone && (
          <IconButton
            href={dialing(phone)}
            aria-label={t('Call {{name}}', { name: worker?.phone ? name : agency })}
            sx={tones.neutral}
          >
            <Icon path={mdiPhoneOutline} fontSize="small" />
          </IconButton>
        )}
        {writes && (
          <IconButton
            href={homePaths.contactWorker}
            aria-label={t('Write to {{name}}', { name })}
            sx={tones.neutral}
          >
            <Icon path={mdiEmailOutline} fontSize="small" />
          </IconButton>
        )}
      </Stack>
    </Card>
  );
}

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

function standingOf(worker: Profile['worker'], family: boolean): string {
  if (!worker) return t('No worker assigned yet');
  const { name, awayUntil: date, login, available } = worker;
  if (date) return t('{{name}} is away until {{date, day}}. Meanwhile:', { name, date });
  if (login === 'locked') return t('The login of {{name}} is locked. Meanwhile:', { name });
  if (!available) return t('{{name}} is not available. Meanwhile:', { name });
  if (family) return t('Your worker');
  return login === 'none' ? t('Worker, with no login') : t('Worker');
}

/** Who to turn to, one tap away: the worker, their cover, or else the agency. */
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
  const contact = worker?.available ? (worker.cover ?? worker) : null;
  const name = contact?.name ?? agency;
  const phone = contact?.phone ?? portal?.agencyPhone;
  return (
    <Card>
      <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center', my: -0.5 }}>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Muted>{standingOf(worker, family)}</Muted>
          <Typography sx={{ fontWeight: 600 }}>{name}</Typography>
          <Muted>{phone}</Muted>
        </Box>
        {phone && (
          <IconButton
            href={dialing(phone)}
            aria-label={t('Call {{name}}', { name: contact?.phone ? name : agency })}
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

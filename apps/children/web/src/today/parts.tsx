import { childPaths } from '@hearth/children-contract';
import type { FormContext } from '@hearth/forms-contract';
import {
  Box,
  Button,
  Failure,
  Icon,
  isBeingChecked,
  Muted,
  Part,
  Spoken,
  Stack,
  Status,
  t,
} from '@hearth/web';
import { mdiWeatherNight } from '@mdi/js';
import { DueList, occasionsOf } from '../medications/DueList';
import { useHomeDoses, useWithUnsent } from '../medications/use-doses';
import { logDay, useLogs } from './use-logs';

export function Logs({ context, now }: { context: FormContext; now: number }) {
  const children = useLogs()(context, logDay(context.timeZone, now));
  const open = children.filter(({ logged }) => !logged);
  if (children.length === 0) return null;
  return (
    <Stack spacing={0.5} useFlexGap>
      <Button
        variant={open.length > 0 ? 'contained' : 'outlined'}
        href={childPaths.bedtime}
        startIcon={<Icon path={mdiWeatherNight} />}
      >
        {open.length > 1
          ? t('Bedtime log for {{number}} children', { number: open.length })
          : open[0]
            ? t('Bedtime log for {{name}}', { name: open[0].name })
            : t('Bedtime')}
      </Button>
      {children.map(
        ({ id, name, logged }) => logged && <Muted key={id}>{`${name}: ${logged}`}</Muted>,
      )}
    </Stack>
  );
}

export function Doses({ now }: { now: number }) {
  const [doses, withUnsent] = [useHomeDoses(), useWithUnsent()];
  const { data, error, refetch } = doses;
  const children = data?.children.map((child) => withUnsent(child, data.timeZone)) ?? [];
  const occasions = occasionsOf(children, now);
  // It takes no height, so nothing moves under a thumb when it goes.
  const checking = isBeingChecked(doses) && (
    <Box sx={{ my: -1 }}>
      <Spoken>
        <Status tone="waiting">{t('Checking for changes')}</Status>
      </Spoken>
    </Box>
  );
  return (
    (error || occasions.length > 0) && (
      <Part title={t('Medication')} actions={checking}>
        {error && <Failure error={error} retry={() => void refetch()} />}
        {occasions.length > 0 && <DueList {...{ occasions, now }} />}
      </Part>
    )
  );
}

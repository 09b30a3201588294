import { childPaths } from '@hearth/children-contract';
import type { FormContext } from '@hearth/forms-contract';
import { Button, Failure, Icon, Muted, Part, Stack, t } from '@hearth/web';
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
  const [{ data, error, refetch }, withUnsent] = [useHomeDoses(), useWithUnsent()];
  const children = data?.children.map((child) => withUnsent(child, data.timeZone)) ?? [];
  const occasions = occasionsOf(children, now);
  return (
    (error || occasions.length > 0) && (
      <Part title={t('Medication')}>
        {error && <Failure error={error} retry={() => void refetch()} />}
        {occasions.length > 0 && <DueList {...{ occasions, now }} />}
      </Part>
    )
  );
}

import { childPaths } from '@hearth/children-contract';
import type { FormContext } from '@hearth/forms-contract';
import { Box, Button, Failure, Icon, Loading, Muted, Part, Stack, t } from '@hearth/web';
import { mdiWeatherNight } from '@mdi/js';
import { Agenda } from '../calendar/Agenda';
import { DueList, occasionsOf } from '../medications/DueList';
import { useHomeDoses, useNow, useWithUnsent } from '../medications/use-doses';
import { logDay, useFormContext, useLogs } from './use-logs';

function Logs({ context, now }: { context: FormContext; now: number }) {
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
      {children.map(({ id, name, logged }) => logged && <Muted key={id}>{`${name}: ${logged}`}</Muted>)}
    </Stack>
  );
}

/** The children's part of a family's first screen: doses, logs and appointments. */
export function ChildrenToday() {
  const [doses, context, now, withUnsent] = [useHomeDoses(), useFormContext(), useNow(), useWithUnsent()];
  // Both at once, and with room kept, or a button would move from under a thumb as each answer came.
  if (!doses.isFetched || !context.isFetched)
    return (
      <Box sx={{ minHeight: '70vh' }}>
        <Loading />
      </Box>
    );
  const { children = [], timeZone = '' } = doses.data ?? {};
  const occasions = occasionsOf(children.map((child) => withUnsent(child, timeZone)), now);
  return (
    <>
      {(doses.error || occasions.length > 0) && (
        <Part title={t('Medication')}>
          {doses.error && <Failure error={doses.error} retry={() => void doses.refetch()} />}
          {occasions.length > 0 && <DueList {...{ occasions, now }} />}
        </Part>
      )}
      {context.data && <Logs context={context.data} now={now} />}
      <Agenda />
    </>
  );
}

import { OPEN_HOURS, openingFields, type ChildReach } from '@hearth/children-contract';
import {
  answer,
  api,
  Box,
  Card,
  formatMoment,
  Loading,
  Notice,
  Part,
  t,
  Typography,
} from '@hearth/web';
import { ActionButton, FieldsForm } from '@hearth/web/records';
import type { ReactNode } from 'react';
import { useChildReach } from './use-child-reach';

function AskForReason({
  child: { id: childId, name, workerName, workerLocked },
}: {
  child: ChildReach;
}) {
  return (
    <Box sx={{ maxWidth: '40rem' }}>
      <Card>
        <Part title={t('{{name}} is outside your caseload', { name })}>
          <Typography>
            {workerName
              ? t(
                  workerLocked
                    ? 'The worker is {{name}}, whose login is locked.'
                    : 'The worker is {{name}}.',
                  { name: workerName },
                )
              : t('This child has no worker.')}{' '}
            {t('If you need the record now, say why. It opens to you for {{hours}} hours.', {
              hours: OPEN_HOURS,
            })}
          </Typography>
          <FieldsForm
            draftName={`open ${childId}`}
            fields={openingFields}
            submitLabel={t('Open the record')}
            send={({ id, values }) =>
              answer(api.POST('/api/children/openings', { body: { ...values, id, childId } }))
            }
          />
        </Part>
      </Card>
    </Box>
  );
}

function OpenUntil({ opening: { id, until } }: { opening: NonNullable<ChildReach['opening']> }) {
  const close = (
    <ActionButton
      label={t('Close it now')}
      act={() => answer(api.POST('/api/children/openings/{id}/end', { params: { path: { id } } }))}
      done={t('The record is closed')}
    />
  );
  return (
    <Notice tone="waiting" action={close}>
      {t('You opened this record with a reason. It closes {{when}}.', {
        when: formatMoment(until),
      })}
    </Notice>
  );
}

/** Shows what is about one child or, to a worker who does not reach that child, the way to open the record. */
export function WithinReach({ childId, children }: { childId: string; children: ReactNode }) {
  const { data: child, isLoading } = useChildReach(childId);
  if (isLoading) return <Loading />;
  if (child?.closed) return <AskForReason child={child} />;
  return (
    <>
      {child?.sealed && (
        <Notice tone="waiting">
          {t('This case is sealed. Only the staff whom an Admin has named see it.')}
        </Notice>
      )}
      {child?.opening && <OpenUntil opening={child.opening} />}
      {children}
    </>
  );
}

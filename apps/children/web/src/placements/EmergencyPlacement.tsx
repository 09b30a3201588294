import type { ChildSummary, Fields } from '@hearth/contracts';
import {
  Box,
  Button,
  Card,
  Inline,
  Loaded,
  Notice,
  Page,
  Receipt,
  t,
  Typography,
  useCaller,
  useRead,
  useToday,
  useUrlState,
} from '@hearth/web';
import { FieldsForm } from '@hearth/web/records';
import { useState } from 'react';
import { recordOf } from '../search/FindChildren';
import { childFields, homeFields, placeWithKin, type EmergencyValues } from './emergency';

function Form({ child: latest }: { child?: ChildSummary }) {
  const [child] = useState(latest);
  const [caller, today] = [useCaller(), useToday()];
  const [done, setDone] = useState<Awaited<ReturnType<typeof placeWithKin>>>();
  if (done) {
    const { childId, providerId, email, refusal } = done;
    return (
      <>
        <Receipt>{t('The child is placed, and you are the worker of the new home.')}</Receipt>
        {refusal && (
          <Notice tone="overdue">
            {t('The caregiver has no login yet: {{refusal}}.', { refusal: t(refusal) })}
          </Notice>
        )}
        <Typography hidden={Boolean(refusal)}>
          {email
            ? t('An invitation is on its way to {{email}}.', { email })
            : t(
                'The caregiver has a login but no email address, so it needs a temporary password.',
              )}
        </Typography>
        <Inline>
          <Button variant="contained" href={recordOf(childId, providerId)}>
            {t("The child's record")}
          </Button>
          <Button variant="outlined" href={`/managementcenter/edit?provider=${providerId}`}>
            {t('The login')}
          </Button>
        </Inline>
      </>
    );
  }
  const fields: Fields = child ? homeFields : { ...childFields, ...homeFields };
  return (
    <Box sx={{ maxWidth: '40rem' }}>
      <Card>
        {child && (
          <Typography sx={{ mb: 2 }}>
            {child.place
              ? t('{{name}} moves today from {{place}}.', { name: child.name, place: child.place })
              : child.name}
          </Typography>
        )}
        <FieldsForm
          draftName={`emergency ${child?.id}`}
          fields={fields}
          today={today}
          submitLabel={t('Place the child now')}
          send={({ id, values }) =>
            placeWithKin({ id, values: values as EmergencyValues, child, caller, today })
          }
          onSent={setDone}
        />
      </Card>
    </Box>
  );
}

const ForChild = ({ childId }: { childId: string }) => (
  <Loaded query={useRead('/api/children/children/{childId}/summary', { path: { childId } })}>
    {(child) => <Form child={child} />}
  </Loaded>
);

export function EmergencyPlacement() {
  const childId = useUrlState().search.get('child');
  return (
    <Page
      title={t('Emergency kinship placement')}
      lead={t(
        'Creates the home, places the child today and invites the caregiver. The home has no license yet; the rest can wait.',
      )}
    >
      {childId ? <ForChild childId={childId} /> : <Form />}
    </Page>
  );
}

import type { Standing } from '@hearth/children-contract';
import type { Fields } from '@hearth/contracts';
import { loginCard } from '@hearth/gateway-contract';
import { homePaths } from '@hearth/provider-records-contract';
import {
  borrow,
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
import { v5 as derivedId } from 'uuid';
import { useStanding } from '../child/use-standing';
import { WithinReach } from '../openings/WithinReach';
import { respiteQuestions } from '../placements/respite-questions';
import { recordOf } from '../search/FindChildren';
import { childFields, homeFields, siblingFields, type EmergencyValues } from './fields';
import { placeWithKin } from './place-with-kin';

const LoginCard = borrow(loginCard);

type Placed = Awaited<ReturnType<typeof placeWithKin>>;

function Outcome({ childId, providerId, several, home, refusal }: Placed) {
  const logins = useRead('/api/providers/{providerId}/logins', { path: { providerId } });
  return (
    <>
      <Receipt>
        {several ? t('The children are placed.') : t('The child is placed.')}{' '}
        {home
          ? t('{{name}} was already on record.', { name: home.name })
          : t('You are the worker of the new home.')}{' '}
        {t("Next, begin the checks on the home's checklist.")}
      </Receipt>
      {refusal && (
        <Notice tone="overdue">
          {t('The caregiver has no login yet: {{refusal}}.', { refusal })}
        </Notice>
      )}
      <Inline>
        <Button variant="contained" href={recordOf(childId, providerId)}>
          {t("The child's record")}
        </Button>
        <Button variant="outlined" href={`${homePaths.checklist}?provider=${providerId}`}>
          {t("Open the home's checklist")}
        </Button>
        <Button variant="outlined" href={`${homePaths.manageLogins}?provider=${providerId}`}>
          {t('The login')}
        </Button>
      </Inline>
      <Loaded query={logins}>
        {({ items }) =>
          items.map((login) => (
            <LoginCard
              key={login.id}
              login={login}
              path={`/api/providers/${providerId}/logins/${login.id}`}
              edit={null}
            />
          ))
        }
      </Loaded>
    </>
  );
}

function Form({ child: latest }: { child?: Standing }) {
  const [child] = useState(latest);
  const [caller, today] = [useCaller(), useToday()];
  const [questions, ask] = useState<Fields>({});
  const [done, setDone] = useState<Placed>();
  if (done) return <Outcome {...done} />;

  const fields: Fields = {
    ...(!child && childFields),
    ...siblingFields,
    ...homeFields,
    ...respiteQuestions(child?.placementId ? child.respites : [], today),
    ...questions,
  };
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
            placeWithKin(
              {
                idOf: (part) => derivedId(part, id),
                values: values as EmergencyValues,
                caller,
                today,
              },
              child,
              ask,
            )
          }
          onSent={setDone}
        />
      </Card>
    </Box>
  );
}

const ForChild = ({ childId }: { childId: string }) => (
  <WithinReach childId={childId}>
    <Loaded query={useStanding(childId)}>{(child) => <Form child={child} />}</Loaded>
  </WithinReach>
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

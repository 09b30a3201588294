import type { Application, HouseholdStep as Step } from '@hearth/provider-records-contract';
import { Card, onDemand, Part, readQuery, Rows, t, useQuery } from '@hearth/web';
import { useOpenForm } from '@hearth/web/records';
import { mdiHomeOutline } from '@mdi/js';
import { StepRow } from '../checklist/StepRow';
import { HOME, useHomeParams } from '../checks/calls';

const HouseholdSheet = onDemand(async () => (await import('./HouseholdSheet')).HouseholdSheet);

/** The step, while it is open to the caller. */
export function useHouseholdStep(application?: Application) {
  const enabled = application !== undefined && application.purpose !== 'renewal';
  const { ofHome } = useHomeParams();
  const query = useQuery({ ...readQuery(`${HOME}/checklist/household`, ofHome), enabled });
  return { step: enabled && query.data?.open ? query.data : undefined, isLoading: query.isLoading };
}

export function HouseholdStep({ step, first }: { step: Step; first?: boolean }) {
  const { form, open, close } = useOpenForm();
  const card = (
    <Card flush>
      <Rows>
        <StepRow
          next
          title={t('Your household')}
          detail={t('People, pets, vehicles and address')}
          icon={{ path: mdiHomeOutline, tone: first ? 'waiting' : 'neutral' }}
          verb={first ? t('Start') : undefined}
          onOpen={() => open('household')}
        />
      </Rows>
    </Card>
  );
  return (
    <>
      {first ? <Part title={t('Start here')}>{card}</Part> : card}
      {form === 'household' && <HouseholdSheet step={step} onClose={close} />}
    </>
  );
}

import { isUnderWay, type Checklist, type Profile } from '@hearth/provider-records-contract';
import { Box, Loaded, Loading, Muted, onDemand, Page, Stack, t, useCaller } from '@hearth/web';
import { Bar, useOpenForm } from '@hearth/web/records';
import { WorkerCard } from '../agency/WorkerCard';
import { keyOf } from '../checks/standing';
import { HouseholdStep, useHouseholdStep } from '../household-step/HouseholdStep';
import { useProfile } from '../profile/use-profile';
import { Done, ForYou, WithOthers } from './groups';
import { ApplicationNews, NoList, RenewalNews } from './news';
import { byTurn, progressWords } from './turns';
import { useOwnChecklist } from './use-own-checklist';
import { Withdrawing } from './Withdrawing';

const OwnItemSheet = onDemand(async () => (await import('./OwnItemSheet')).OwnItemSheet);

function List({ list, home }: { list: Checklist; home: Profile }) {
  const { items } = list;
  const { form, rowId, close } = useOpenForm();
  const turns = byTurn(items, useCaller().memberId);
  const application = list.applications.find(isUnderWay);
  const { step, isLoading } = useHouseholdStep(application);
  const opened = form === 'item' && items.find((item) => keyOf(item) === rowId);
  // The household decides what is on the list, so it comes first until something has been sent.
  const begins = step !== undefined && items.every(({ submissions }) => submissions.length === 0);
  // Or a row would move from under a thumb.
  if (isLoading) return <Loading />;
  return (
    <>
      {items.length > 0 && (
        <Box sx={{ mt: -2 }}>
          <Muted role="status" sx={{ fontSize: '0.9375rem' }}>
            {progressWords(turns)}
          </Muted>
          <Bar share={turns.done.length / items.length} />
        </Box>
      )}
      <ApplicationNews {...{ list, home }} />
      <RenewalNews {...{ list, home }} />
      {items.length === 0 && <NoList {...{ list, home }} />}
      {step && begins && <HouseholdStep first step={step} />}
      <ForYou items={turns.mine} leads={!begins} />
      <WithOthers items={turns.others} all={items} />
      <Done items={turns.done} />
      {step && !begins && <HouseholdStep step={step} />}
      <WorkerCard worker={home.worker} />
      {application && <Withdrawing application={application} />}
      {opened && <OwnItemSheet key={rowId} item={opened} onClose={close} />}
    </>
  );
}

export function FamilyChecklist() {
  const [checklist, profile] = [useOwnChecklist(), useProfile()];
  return (
    <Page title={t('Your license')}>
      <Stack spacing={2.5} useFlexGap sx={{ maxWidth: '44rem' }}>
        <Loaded query={checklist}>
          {(list) => <Loaded query={profile}>{(home) => <List {...{ list, home }} />}</Loaded>}
        </Loaded>
      </Stack>
    </Page>
  );
}

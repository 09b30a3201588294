import { stayKinds } from '@hearth/children-contract';
import { EDIT_RECORDS } from '@hearth/contracts';
import { Button, Empty, Loaded, Page, t, useCan, useUrlState } from '@hearth/web';
import { FormButton } from '@hearth/web/records';
import { useStanding } from '../child/use-standing';
import { WithinReach } from '../openings/WithinReach';
import { FindChildren, recordOf } from '../search/FindChildren';
import { Matches } from './Matches';

function ForChild({ childId }: { childId: string }) {
  const child = useStanding(childId);
  const left = child.data?.status === 'left';
  const kind = useUrlState().oneOf('kind', stayKinds) ?? 'Primary';
  const actions = (
    <>
      <Button variant="outlined" href={recordOf(childId, child.data?.providerId)}>
        {t("The child's record")}
      </Button>
      {useCan(EDIT_RECORDS) && child.data && !left && (
        <FormButton opens="elsewhere" variant="outlined">
          {t('Not one of our homes')}
        </FormButton>
      )}
    </>
  );
  return (
    <Page
      title={kind === 'Respite' ? t('Respite homes for this child') : t('Homes for this child')}
      lead={
        !child.data || left
          ? undefined
          : t(
              '{{name}}, age {{age}}. Homes with siblings come first, then those whose checks are in order, then the fewest warnings, then the nearest.',
              { name: child.data.name, age: child.data.age },
            )
      }
      actions={actions}
    >
      <WithinReach childId={childId}>
        <Loaded query={child}>
          {(loaded) =>
            left ? (
              <Empty
                title={t('{{name}} left care on {{date, day}}', {
                  name: loaded.name,
                  date: loaded.leftCareOn ?? '',
                })}
              >
                {t("To place this child again, first clear that date in the child's details.")}
              </Empty>
            ) : (
              <Matches key={`${childId} ${kind}`} child={loaded} kind={kind} />
            )
          }
        </Loaded>
      </WithinReach>
    </Page>
  );
}

export function PlaceChild() {
  const childId = useUrlState().search.get('child');
  return childId ? <ForChild childId={childId} /> : <FindChildren />;
}

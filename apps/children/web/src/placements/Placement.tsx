import { childPaths } from '@hearth/children-contract';
import { EDIT_RECORDS } from '@hearth/contracts';
import { Button, Card, Icon, Inline, Loaded, Notice, Part, say, t, useCan } from '@hearth/web';
import { mdiHomeSearchOutline } from '@mdi/js';
import { useStanding } from '../child/use-standing';

/** For staff: where a child lives, and what can be done about it. */
export function Placement({ child }: { child: { id: string; name: string } }) {
  const summary = useStanding(child.id);
  const place = `${childPaths.placeChild}?child=${child.id}`;
  const edits = useCan(EDIT_RECORDS);
  return (
    <Loaded query={summary}>
      {({ place: name, placementId, status, leftCareOn, trouble }) =>
        status === 'left' ? (
          <Notice tone="neutral">
            {t('{{name}} left care on {{date, day}}', { name: child.name, date: leftCareOn ?? '' })}
          </Notice>
        ) : (
          <Card>
            <Part title={name ? t('Placed with {{name}}', { name }) : t('No placement')}>
              {trouble && <Notice tone="overdue">{say(trouble)}</Notice>}
              <Inline>
                {edits && (
                  <Button
                    variant="outlined"
                    href={place}
                    startIcon={<Icon path={mdiHomeSearchOutline} />}
                  >
                    {name ? t('Move') : t('Homes for this child')}
                  </Button>
                )}
                {edits && name && (
                  <Button variant="outlined" href={`${place}&kind=Respite`}>
                    {t('Arrange respite')}
                  </Button>
                )}
                {edits && name && (
                  <Button
                    variant="outlined"
                    href={`${childPaths.placementHistory}?child=${child.id}&form=end&row=${placementId}`}
                  >
                    {t('End placement')}
                  </Button>
                )}
                {edits && (
                  <Button href={`${childPaths.emergency}?child=${child.id}`}>
                    {t('Emergency kinship placement')}
                  </Button>
                )}
              </Inline>
            </Part>
          </Card>
        )
      }
    </Loaded>
  );
}

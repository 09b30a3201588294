import { childPaths, RESPITE_OPENS_DAYS } from '@hearth/children-contract';
import { addDays } from '@hearth/contracts';
import { Button, Card, Muted, Part, Status, t } from '@hearth/web';
import { useCurrentChildren } from './current-children';

/** The little that a home is told of a child until a respite opens the record. */
export function UpcomingRespites() {
  const upcoming = useCurrentChildren().data?.upcoming ?? [];
  return (
    upcoming.length > 0 && (
      <Card>
        <Part
          title={t('Respites to come')}
          actions={<Button href={childPaths.respiteCare}>{t('Drop-off and pickup')}</Button>}
        >
          {upcoming.map(({ id, firstName, age, beginDate, endDate, canceled }) => (
            <div key={id}>
              {t('{{firstName}}, age {{age}}: {{beginDate, day}} to {{endDate, day}}', {
                firstName,
                age,
                beginDate,
                endDate,
              })}{' '}
              {canceled ? (
                <Status tone="past">{t('Canceled')}</Status>
              ) : (
                <Muted>
                  {t("The child's record opens on {{date, day}}.", {
                    date: addDays(beginDate, -RESPITE_OPENS_DAYS),
                  })}
                </Muted>
              )}
            </div>
          ))}
        </Part>
      </Card>
    )
  );
}

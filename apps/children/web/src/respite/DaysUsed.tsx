import { Card, Loaded, Part, t } from '@hearth/web';
import { Facts } from '@hearth/web/records';
import { useRespiteCare } from './requests';

export const DaysUsed = (props: { year?: number }) => (
  <Loaded query={useRespiteCare(props.year)}>
    {({ year, children }) =>
      children.length > 0 && (
        <Part title={t('Days of respite in {{year}}', { year })}>
          <Card>
            <Facts
              width="13rem"
              facts={children.map(({ name, used, booked }) => ({
                label: name,
                value: t(booked > 0 ? 'Used: {{used}}. Booked: {{booked}}.' : 'Used: {{used}}', {
                  used,
                  booked,
                }),
              }))}
            />
          </Card>
        </Part>
      )
    }
  </Loaded>
);

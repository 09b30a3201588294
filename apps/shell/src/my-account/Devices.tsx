import {
  answer,
  api,
  endSession,
  formatMoment,
  Inline,
  Loaded,
  Muted,
  Status,
  t,
  useRead,
} from '@hearth/web';
import { ActionButton, DataTable } from '@hearth/web/records';

export function Devices() {
  return (
    <Loaded query={useRead('/api/account/devices')}>
      {({ items }) => (
        <>
          <DataTable
            label={t('Signed-in devices')}
            items={items}
            columns={[
              {
                label: t('Device'),
                cell: ({ device, current, keptUntil, pushes, signedIn }) => (
                  <>
                    {device ?? t('Unknown device')}{' '}
                    {current && <Status tone="neutral">{t('This one')}</Status>}
                    {pushes && (
                      <Muted>
                        {signedIn
                          ? t('Gets notifications')
                          : t('No longer logged in, and still gets notifications')}
                      </Muted>
                    )}
                    {signedIn && keptUntil && (
                      <Muted>
                        {t('Your own phone: logged in until {{when}}', {
                          when: formatMoment(keptUntil),
                        })}
                      </Muted>
                    )}
                  </>
                ),
              },
              { label: t('Last used'), cell: ({ lastSeenAt }) => formatMoment(lastSeenAt) },
              { label: t('Network address'), cell: ({ ip }) => ip },
            ]}
            actions={({ id, device, current }) =>
              !current && (
                <ActionButton
                  label={t('Sign out')}
                  about={device ?? undefined}
                  act={() =>
                    answer(api.DELETE('/api/account/devices/{id}', { params: { path: { id } } }))
                  }
                  done={t('Signed out there')}
                />
              )
            }
          />
          <Inline>
            <ActionButton
              variant="outlined"
              label={t('Sign out everywhere')}
              ask={{
                title: t('Sign out everywhere?'),
                text: t(
                  'You are signed out here too, and anything that you have typed and not sent is discarded.',
                ),
              }}
              act={() => endSession(true)}
            />
          </Inline>
        </>
      )}
    </Loaded>
  );
}

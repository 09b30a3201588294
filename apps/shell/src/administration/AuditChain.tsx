import { Card, formatMoment, Muted, Part, Stack, t } from '@hearth/web';
import { Facts } from '@hearth/web/records';

interface Progress {
  head: string | null;
  through: string | null;
  waiting: number;
}

export function AuditChain({ head, through, waiting }: Progress) {
  return (
    <Part title={t('Audit trail')}>
      <Card>
        <Stack spacing={2}>
          <Facts
            width="11rem"
            facts={[
              { label: t('Chained up to'), value: through ? formatMoment(through) : t('Not yet') },
              { label: t('Entries still to chain'), value: String(waiting) },
            ]}
          />
          {head && (
            <Facts
              width="100%"
              facts={[
                {
                  label: t('Fingerprint'),
                  value: (
                    <code style={{ overflowWrap: 'anywhere', userSelect: 'all' }}>{head}</code>
                  ),
                },
              ]}
            />
          )}
          <Muted>
            {t(
              'Each entry is chained to the one before, so that a change can be found. The fingerprint goes into each backup, and by email to the Admins once a day.',
            )}
          </Muted>
        </Stack>
      </Card>
    </Part>
  );
}

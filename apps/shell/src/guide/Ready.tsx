import { contentPaths } from '@hearth/content-management-contract';
import { accountPaths } from '@hearth/gateway-contract';
import { homePaths } from '@hearth/provider-records-contract';
import { Card, Muted, Page, Rows, t } from '@hearth/web';
import { LinkRow } from '@hearth/web/records';

const next = [
  [
    `${accountPaths.staffUsers}?form=add`,
    'Invite a colleague',
    'Add the workers first, so that each home can be given its own.',
  ],
  [
    homePaths.transfer,
    'Import the homes',
    'Then their households, workers, licenses and children.',
  ],
  [
    homePaths.templates,
    'Set up licensing',
    'Check a sample template against the rules of your state, and turn it on.',
  ],
  [
    `${homePaths.managementCenter}?tab=invite`,
    'Invite the first family',
    'Once a home has its caregivers, each can be given a login.',
  ],
  [
    contentPaths.editPages,
    'Write the public pages',
    'They start with general words about fostering.',
  ],
] as const;

export const Ready = () => (
  <Page title={t('The portal is ready')} lead={t('You can change all of this under Settings.')}>
    <Card flush>
      <Rows>
        {next.map(([href, title, detail]) => (
          <LinkRow key={href} href={href} title={t(title)}>
            <Muted>{t(detail)}</Muted>
          </LinkRow>
        ))}
      </Rows>
    </Card>
  </Page>
);

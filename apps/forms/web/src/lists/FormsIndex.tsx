import { downloadableForms } from '@hearth/content-management-contract';
import { READ_CHILDREN, SEND_REQUESTS } from '@hearth/contracts';
import { formKinds, formPaths, type FormKindName } from '@hearth/forms-contract';
import { borrow, Button, Card, Inline, Muted, Page, Part, t, Unseen, useCan } from '@hearth/web';
import { DownloadButton } from '@hearth/web/records';
import { CustomCards } from '../custom-forms/CustomCards';
import { useReferralTitle } from '../referrals/title';

const DownloadableForms = borrow(downloadableForms);

const cards: [FormKindName, string][] = [
  ['daily-logs', "How a child's day went, with appointments and family contact."],
  [
    'incidents',
    'An injury, an emergency, or anything else that the agency must know within 24 hours.',
  ],
  ['assessments', 'How a child is on arriving: health, marks, what upsets them and what helps.'],
  ['mileage', 'Trips that you drove for a child in your care, within 180 days.'],
];

export function FormsIndex() {
  const titleOf = useReferralTitle();
  const [fills, reads] = [useCan(SEND_REQUESTS), useCan(READ_CHILDREN)];
  return (
    <Page title={t('Forms')}>
      {cards.map(([kind, purpose]) => {
        const { heading, title, noun, path, paths } = formKinds[kind];
        return (
          <Card key={kind}>
            <Part title={t(heading)}>
              <Muted>{t(purpose)}</Muted>
              <Inline>
                {fills && (
                  <Button variant="outlined" href={paths.new}>
                    {t('New {{noun, term}}', { noun })}
                  </Button>
                )}
                {reads && (
                  <Button href={path}>
                    {t('Earlier ones')}
                    <Unseen> {t(title)}</Unseen>
                  </Button>
                )}
                {formKinds[kind].blank && (
                  <DownloadButton url={`/api/forms/blank/${kind}`}>
                    {t('Blank form')}
                    <Unseen> {t(heading)}</Unseen>
                  </DownloadButton>
                )}
              </Inline>
            </Part>
          </Card>
        );
      })}
      <CustomCards />
      {reads && (
        <Card>
          <Part title={t('Visits and notes')}>
            <Muted>
              {t(
                'Workers keep a record of each visit and call. A family reads those that are shared with it.',
              )}
            </Muted>
            <Inline>
              <Button href={formPaths.visits}>
                {t('Earlier ones')}
                <Unseen> {t('Visits and notes')}</Unseen>
              </Button>
            </Inline>
          </Part>
        </Card>
      )}
      <Card>
        <Part title={titleOf('power-of-you')}>
          <Muted>{t('Tell us of someone who would be a good foster parent.')}</Muted>
          <Inline>
            <Button
              variant="outlined"
              href={fills ? formPaths.powerOfYou : formPaths.publicPowerOfYou}
            >
              {t('Refer a family')}
            </Button>
          </Inline>
        </Part>
      </Card>
      <DownloadableForms />
    </Page>
  );
}

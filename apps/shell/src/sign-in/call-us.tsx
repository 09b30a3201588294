import { Button, dialing, Icon, Inline, Loaded, Page, t, Typography, usePortal } from '@hearth/web';
import { mdiPhoneOutline } from '@mdi/js';

/** The login page's side doors. Each leads to a person at the agency. */
function CallUs({ title, text }: { title: string; text: string }) {
  return (
    <Page title={t(title)}>
      <Loaded query={usePortal()}>
        {({ agencyName: agency, agencyPhone: phone }) => (
          <>
            <Typography sx={{ maxWidth: '40rem' }}>{t(text, { agency })}</Typography>
            <Inline>
              <Button
                variant="contained"
                href={dialing(phone)}
                startIcon={<Icon path={mdiPhoneOutline} />}
              >
                {t('Call {{phone}}', { phone })}
              </Button>
              <Button variant="outlined" href="/">
                {t('Back to the start page')}
              </Button>
            </Inline>
          </>
        )}
      </Loaded>
    </Page>
  );
}

export const WhoWeAre = () => (
  <CallUs
    title="Who we are"
    text="{{agency}} finds and supports foster and kinship families in Kansas, Nebraska and Oklahoma. Call with any question about fostering."
  />
);

export const ReadyToStart = () => (
  <CallUs
    title="Ready to start?"
    text="Call {{agency}}, and we will talk you through becoming a foster or kinship family."
  />
);

export const PowerOfYou = () => (
  <CallUs
    title="Power of You"
    text="Do you know someone who would be a good foster parent? Call {{agency}} and tell us about them."
  />
);

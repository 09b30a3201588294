import { Button, dialing, Icon, Inline, Loaded, Page, t, Typography, usePortal } from '@hearth/web';
import { mdiPhoneOutline } from '@mdi/js';

/** A page that leads to a person at the agency. */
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

import { Button, Inline, Page, t } from '@hearth/web';

function DeadEnd({ title, lead }: { title: string; lead: string }) {
  return (
    <Page title={title} lead={lead}>
      <Inline>
        <Button variant="contained" href="/">
          {t('Go to the start page')}
        </Button>
      </Inline>
    </Page>
  );
}

export const NotFound = () => (
  <DeadEnd
    title={t('Page not found')}
    lead={t('There is no page at this address. The link may be old or mistyped.')}
  />
);

export const NotAllowed = () => (
  <DeadEnd
    title={t('You cannot open this page')}
    lead={t('Your role does not allow it. If you need it, ask the agency.')}
  />
);

import { statementLines } from '@hearth/forms-contract';
import { Button, Inline, Muted, Page, t, useUrlState } from '@hearth/web';
import { ImportFile, TabBar } from '@hearth/web/records';
import { Batches, Payable } from './Batches';
import { Rates } from './Rates';

const Statements = () => (
  <>
    <Muted>
      {t(
        "Import what accounting has paid, one line for each service. A line that names a claim of its home, like M-2001, and has its total, takes the place of that claim's own lines. To void a line, open the home's payments.",
      )}
    </Muted>
    <ImportFile section={statementLines} />
    <Inline>
      <Button variant="outlined" href="/api/forms/sections/statement-lines/template">
        {t('CSV template')}
      </Button>
      <Button variant="outlined" href="/api/forms/sections/statement-lines/export">
        {t('Export to CSV')}
      </Button>
    </Inline>
  </>
);

const contents = { payable: Payable, batches: Batches, rates: Rates, statements: Statements };

export function Payments() {
  const tab = useUrlState().oneOf('tab', ['batches', 'rates', 'statements']) ?? 'payable';
  const Content = contents[tab];
  const tabs = [
    { name: 'payable', label: t('Approved') },
    { name: 'batches', label: t('Batches') },
    { name: 'rates', label: t('Rates') },
    { name: 'statements', label: t('Import statements') },
  ];
  return (
    <Page title={t('Pay mileage')}>
      <TabBar label={t('Pay mileage')} tabs={tabs} current={tab}>
        <Content />
      </TabBar>
    </Page>
  );
}

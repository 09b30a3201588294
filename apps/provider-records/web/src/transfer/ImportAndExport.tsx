import { oldAgreements } from '@hearth/agreements-contract';
import { children, childrenSections } from '@hearth/children-contract';
import { can, transferAccess, type Section } from '@hearth/contracts';
import { statementLines, visitRecords } from '@hearth/forms-contract';
import { providerRecordsSections, providers } from '@hearth/provider-records-contract';
import {
  Box,
  Button,
  Card,
  Icon,
  Inline,
  Muted,
  Notice,
  Page,
  Part,
  SelectInput,
  t,
  useCaller,
  useUrlState,
} from '@hearth/web';
import { ImportFile } from '@hearth/web/records';
import { mdiDownload } from '@mdi/js';

function useSections() {
  const caller = useCaller();
  return [...providerRecordsSections, oldAgreements, visitRecords, ...childrenSections].filter(
    (one) => can(caller, transferAccess(one)),
  );
}

function Downloads({ section, what }: { section: Section; what: 'export' | 'template' }) {
  const button = (format: string, label: string) => (
    <Button
      href={`/api/${section.service}/sections/${section.name}/${what}?format=${format}`}
      variant="outlined"
      startIcon={<Icon path={mdiDownload} />}
    >
      {label}
    </Button>
  );
  return (
    <Inline>
      {button('xlsx', what === 'export' ? t('Export to Excel') : t('Excel template'))}
      {button('csv', what === 'export' ? t('Export to CSV') : t('CSV template'))}
    </Inline>
  );
}

const labelOf = ({ name, title }: Section) =>
  t({ [providers.name]: 'Providers', [children.name]: 'Children' }[name] ?? title);

function Suggested({ names, choose }: { names: string[]; choose: (name: string) => void }) {
  const fitting = useSections().filter(({ name }) => names.includes(name));
  if (names.includes(statementLines.name)) {
    return (
      <Notice tone="waiting">
        {t('This looks like statement lines. Contract Services imports those under Payments.')}
      </Notice>
    );
  }
  if (fitting.length === 0)
    return (
      <Notice tone="waiting">
        {t("This file's columns suggest no section. Choose one above.")}
      </Notice>
    );
  return (
    <>
      <Notice tone="neutral">
        {t("This file's columns suggest a section. Choose it here, or another above.")}
      </Notice>
      <Inline>
        {fitting.map((one) => (
          <Button
            key={one.name}
            variant={fitting.length === 1 ? 'contained' : 'outlined'}
            onClick={() => choose(one.name)}
          >
            {t('Preview as {{section}}', { section: labelOf(one) })}
          </Button>
        ))}
      </Inline>
    </>
  );
}

export function ImportAndExport() {
  const { search, change } = useUrlState();
  const sections = useSections();
  const section = sections.find(({ name }) => name === search.get('section'));
  const choose = (name: string) => change({ section: name || undefined }, { replace: true });
  return (
    <Page
      title={t('Import and export')}
      lead={t(
        'Import providers first, then the household and children, then the rest. Visits come after placements.',
      )}
    >
      <Box sx={{ maxWidth: '24rem' }}>
        <SelectInput
          label={t('Section')}
          value={section?.name ?? ''}
          options={[
            { value: '', label: t('Choose a section') },
            ...sections.map((one) => ({
              value: one.name,
              label: labelOf(one),
              group: one.owner ? 'Children' : 'Homes',
            })),
          ]}
          onChange={({ target }) => choose(target.value)}
        />
      </Box>
      <ImportFile
        section={section}
        suggest={{
          at: '/api/provider-records/sections/suggestions',
          show: (names) => <Suggested names={names} choose={choose} />,
        }}
      />
      {section && (
        <Box sx={{ display: 'grid', gap: 2.5, gridTemplateColumns: { lg: '1fr 1fr' } }}>
          <Card>
            <Part title={t('Templates')}>
              <Muted>
                {t("An empty file with our columns. The old portal's column names work too.")}
              </Muted>
              <Downloads section={section} what="template" />
            </Part>
          </Card>
          <Card>
            <Part title={t('Export')}>
              <Muted>
                {t(
                  'All the rows of this section. Edit the file and import it to change many at once.',
                )}
              </Muted>
              <Downloads section={section} what="export" />
            </Part>
          </Card>
        </Box>
      )}
    </Page>
  );
}

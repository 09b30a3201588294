import { BROWSE_CHILDREN } from '@hearth/contracts';
import { formKinds, REVIEW_FORMS } from '@hearth/forms-contract';
import { Button, Card, Page, Part, t, useCan, useHomeId, useUrlState } from '@hearth/web';
import { Assignments } from '../assignments/Assignments';
import { FormList } from '../lists/FormList';
import { AnswersDownload } from './AnswersDownload';
import { useFills } from './Standing';
import { own, useOffered } from './use-offered';

const { title, paths } = formKinds['custom-forms'];

/** What a home has sent of the agency's own forms, or of one of them. */
export function CustomList() {
  const [designId, homeId] = [useUrlState().search.get('form'), useHomeId()];
  const form = useOffered({ forList: true }).data?.forms.find((one) => one.designId === designId);
  const [fills, assigns, exports] = [useFills(form), useCan(REVIEW_FORMS), useCan(BROWSE_CHILDREN)];
  return (
    <Page
      title={form ? own(form.definition.title) : t(title)}
      actions={
        form &&
        fills && (
          <Button variant="contained" href={`${paths.new}?form=${designId}`}>
            {t('Fill in')}
          </Button>
        )
      }
    >
      <FormList kind="custom-forms" />
      {form && assigns && (
        <Card>
          <Part title={t('Ask this home for it')}>
            <Assignments {...form} homeId={homeId} />
          </Part>
        </Card>
      )}
      {designId && exports && (
        <Card>
          <Part title={t('All answers')}>
            <AnswersDownload designId={designId} />
          </Part>
        </Card>
      )}
    </Page>
  );
}

import { READ_CHILDREN } from '@hearth/contracts';
import { formPaths, type Built } from '@hearth/forms-contract';
import {
  Button,
  Card,
  Failure,
  Inline,
  Muted,
  Part,
  t,
  Unseen,
  useCan,
  useChosenHomeId,
} from '@hearth/web';
import { useFills } from './Standing';
import { own, useOffered } from './use-offered';

function CustomCard({ designId, definition }: Built) {
  const title = own(definition.title);
  return (
    <Card>
      <Part title={title}>
        <Muted>{own(definition.purpose)}</Muted>
        <Inline>
          {useFills({ definition }) && (
            <Button variant="outlined" href={`${formPaths.newCustom}?form=${designId}`}>
              {t('Fill in')}
              <Unseen> {title}</Unseen>
            </Button>
          )}
          <Button href={`${formPaths.customForms}?form=${designId}`}>
            {t('Earlier ones')}
            <Unseen> {title}</Unseen>
          </Button>
        </Inline>
      </Part>
    </Card>
  );
}

/** The agency's own forms, on the index. */
export function CustomCards() {
  const { data, error } = useOffered({ forList: true });
  const [reads, homeId] = [useCan(READ_CHILDREN), useChosenHomeId()];
  if (reads && !homeId)
    return <Muted>{t('Choose a home to see the forms that the agency has built for it.')}</Muted>;
  if (!data) return error && <Failure error={error} />;
  return (
    <>
      {data.forms.map((form) => (
        <CustomCard key={form.designId} {...form} />
      ))}
      <Inline>
        <Button href={formPaths.customForms}>{t('Other forms that were sent')}</Button>
      </Inline>
    </>
  );
}

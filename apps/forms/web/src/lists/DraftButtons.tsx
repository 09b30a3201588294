import { formKinds, type FormKindName } from '@hearth/forms-contract';
import { answer, Button, call, t, Unseen, useHomeId, withSearch } from '@hearth/web';
import { ActionButton, useAsks } from '@hearth/web/records';
import { formsPath } from './forms-path';

interface DraftButtonsProps {
  kind: FormKindName;
  id: string;
  designId?: string | null;
  /** Tells a screen reader which draft this is. */
  about?: string;
}

export function DraftButtons({ kind, id, designId = null, about }: DraftButtonsProps) {
  const path = formsPath(useHomeId(), kind, id);
  return (
    useAsks() && (
      <>
        <Button href={withSearch(formKinds[kind].paths.edit, { form: designId, id })}>
          {t('Edit')}
          {about && <Unseen> {about}</Unseen>}
        </Button>
        <ActionButton
          label={t('Discard')}
          about={about}
          color="error"
          ask={{
            title: t('Discard this draft?'),
            text: t('What was typed in it is gone for good.'),
          }}
          act={() => answer(call('delete', `${path}/draft`))}
          done={t('Draft discarded')}
        />
      </>
    )
  );
}

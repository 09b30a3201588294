import { formKinds, type FormKindName } from '@hearth/forms-contract';
import { answer, Button, call, t, Unseen, useHomeId } from '@hearth/web';
import { ActionButton, useAsks } from '@hearth/web/records';
import { formsPath } from './forms-path';

interface DraftButtonsProps {
  kind: FormKindName;
  id: string;
  /** Tells a screen reader which draft this is. */
  about?: string;
}

export function DraftButtons({ kind, id, about }: DraftButtonsProps) {
  const path = formsPath(useHomeId(), kind, id);
  return (
    useAsks() && (
      <>
        <Button href={`${formKinds[kind].paths.edit}?id=${id}`}>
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

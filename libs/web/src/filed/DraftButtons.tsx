import { formKinds, type FormKindName } from '@hearth/contracts';
import Button from '@mui/material/Button';
import { answer, call } from '../api/client';
import { t } from '../language/translate';
import { useAsks } from '../sections/owner';
import { useHomeId } from '../session/home';
import { ActionButton } from '../ui/ActionButton';
import { Unseen } from '../ui/Card';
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

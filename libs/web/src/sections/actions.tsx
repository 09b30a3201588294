import {
  EDIT_RECORDS,
  requestPath,
  type DeskName,
  type Row,
  type Section,
} from '@hearth/contracts';
import { mdiPlus } from '@mdi/js';
import Button, { type ButtonProps } from '@mui/material/Button';
import { t } from '../language/translate';
import { useCan } from '../session/session';
import { ActionButton } from '../ui/ActionButton';
import { Unseen } from '../ui/Card';
import { Icon } from '../ui/Icon';
import { Status } from '../ui/Status';
import { useOpenForm } from './open-form';
import { useAsks, useOwner } from './owner';
import { changeRow } from './rows';
import { rowName } from './values';

interface FormButtonProps extends ButtonProps {
  opens: string;
  rowId?: string;
  /** Tells a screen reader which of many like buttons this is. */
  about?: string;
}

export function FormButton({ opens, rowId, about, children, ...props }: FormButtonProps) {
  const { open } = useOpenForm();
  return (
    <Button aria-haspopup="dialog" onClick={() => open(opens, rowId)} {...props}>
      {children}
      {about && <Unseen> {about}</Unseen>}
    </Button>
  );
}

/** A family asks for a row, and staff add it. */
export function AddButtons({ section, askLabel }: { section: Section; askLabel?: string }) {
  const edits = useCan(EDIT_RECORDS);
  const asks = useAsks();
  const main = { variant: 'contained', startIcon: <Icon path={mdiPlus} /> } as const;
  return (
    <>
      {asks && (
        <FormButton opens="addition" {...(edits ? { variant: 'outlined' } : main)}>
          {(!edits && askLabel) || t('Request addition')}
        </FormButton>
      )}
      {edits && (
        <FormButton opens="add" {...main}>
          {t('Add {{noun, term}}', { noun: section.noun })}
        </FormButton>
      )}
    </>
  );
}

interface UpdateButtonProps extends Omit<FormButtonProps, 'opens'> {
  row?: Pick<Row, 'id' | 'openRequestId'>;
  /** The service that keeps the row. */
  service?: DeskName;
}

/** Asks for an update to a row or a whole section, or leads to the request that is open on the row. */
export function UpdateButton({ row, service = 'provider-records', ...props }: UpdateButtonProps) {
  const asks = useAsks();
  if (row?.openRequestId) {
    return (
      <Button href={requestPath(service, row.openRequestId)}>
        <Status tone="waiting">{t('Update requested')}</Status>
      </Button>
    );
  }
  return (
    asks && (
      <FormButton opens="update" rowId={row?.id} {...props}>
        {t('Request update')}
      </FormButton>
    )
  );
}

export function EditButtons({ section, row }: { section: Section; row: Row }) {
  const owner = useOwner();
  const { voidedBy } = section;
  const target = { rowId: row.id, about: rowName(section, row) };
  return (
    useCan(EDIT_RECORDS) && (
      <span>
        <FormButton opens="edit" {...target}>
          {t('Edit')}
        </FormButton>
        {!row.ended && (
          <FormButton opens="end" {...target}>
            {voidedBy ? t('Void') : t('End')}
          </FormButton>
        )}
        {row.ended && voidedBy && (
          <ActionButton
            label={t('Restore')}
            about={target.about}
            act={() => changeRow(section, owner, row, { [voidedBy]: null })}
            done={t('Changes saved')}
          />
        )}
      </span>
    )
  );
}

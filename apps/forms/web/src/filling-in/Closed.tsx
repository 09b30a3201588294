import { fileIdsOf, type Fields } from '@hearth/contracts';
import { addendumFields, formKinds, type FormKindName } from '@hearth/forms-contract';
import {
  announce,
  answer,
  Button,
  call,
  Inline,
  Notice,
  t,
  useCaller,
  useGoTo,
  withUploads,
} from '@hearth/web';
import { labelOf, toValues, typedText, type Typed } from '@hearth/web/forms';
import { ActionButton } from '@hearth/web/records';
import { useState } from 'react';
import { v4 as newId } from 'uuid';
import { same } from './merge';

interface ClosedProps {
  kind: FormKindName;
  fields: Fields;
  /** The form's own path in the API, and its page. */
  path: string;
  page: string;
  /** What the server last had of this device's form, and what the form holds now. */
  read: () => { base: Typed; typed: Typed };
  forget: () => void;
}

/** All that this device has and the server never got. */
function addendumOf(
  kind: FormKindName,
  fields: Fields,
  { base, typed }: ReturnType<ClosedProps['read']>,
) {
  const text = Object.entries(fields)
    .filter(([name]) => !same(typed[name], base[name]))
    .map(([name, field]) => `${labelOf(field)}\n${typedText(field, typed[name]) ?? t('empty')}`)
    .join('\n\n');
  const photosIn = (form: Typed) => fileIdsOf(fields, toValues(fields, form));
  const photoIds = photosIn(typed).filter((id) => !photosIn(base).includes(id));
  return { text, ...('photoIds' in addendumFields(kind) && { photoIds }) };
}

/** The form was completed elsewhere while this device still had text. */
export function Closed({ kind, fields, path, page, read, forget }: ClosedProps) {
  const [id] = useState(() => newId());
  const [goTo, caller] = [useGoTo(), useCaller()];
  async function add() {
    const addendum = addendumOf(kind, fields, read());
    const body = await withUploads(caller.id, { id, ...addendum });
    if (addendum.text) await answer(call('post', `${path}/addenda`, { body }));
    announce(
      addendum.text ? t('Addendum added') : t('The form already has all that you typed here.'),
    );
  }
  function leave() {
    forget();
    goTo(page, { replace: true });
  }
  return (
    <>
      <Notice tone="overdue">
        {t('Form is completed, you cannot edit')}.{' '}
        {t('It was submitted on another device. What you typed here is still below.')}
      </Notice>
      <Inline>
        {!formKinds[kind].revisable && (
          <ActionButton
            variant="contained"
            label={t('Add my text as an addendum')}
            act={add}
            onDone={leave}
          />
        )}
        <Button variant="outlined" color="error" onClick={leave}>
          {t('Discard my text')}
        </Button>
      </Inline>
    </>
  );
}

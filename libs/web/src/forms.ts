// Forms, with react-hook-form and zod. They load when someone opens one.
import './entry/without-eval';

export { default as BareInput } from '@mui/material/OutlinedInput';
export { useController, useFormContext, useWatch } from 'react-hook-form';
export { ConflictChoice } from './entry/ConflictChoice';
export { EntryForm } from './entry/EntryForm';
export { Controls } from './entry/FieldControl';
export { FieldsForm, type FieldsFormProps } from './entry/FieldsForm';
export { Fold } from './entry/Fold';
export { labelOf, optionOf, wordOf } from './entry/labels';
export { FilesCanWait, FilesGoNowhere } from './entry/place';
export { RowsControl } from './entry/RowsControl';
export { checkTyped, ROW_ID, toTyped, toValues, type Typed } from './entry/typed';
export { typedText } from './entry/typed-text';
export { useEditing } from './entry/use-editing';
export { useEntry } from './entry/use-entry';
export { useShown } from './entry/use-shown';
export { ReplyForm } from './requests/ReplyForm';
export { RequestForm } from './requests/RequestForm';
export { RowForm } from './sections/RowForm';
export { OptionGroup } from './ui/OptionGroup';

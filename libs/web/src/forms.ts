// Forms, with react-hook-form and zod. They load when someone opens one.
import './entry/without-eval';

export { RequestForm } from './requests/RequestForm';
export { ReplyForm } from './requests/ReplyForm';
export { RowForm } from './sections/RowForm';
export { EntryForm } from './entry/EntryForm';
export { Controls } from './entry/FieldControl';
export { FieldsForm } from './entry/FieldsForm';
export { useEntry } from './entry/use-entry';
export { Fold } from './entry/Fold';
export { toValues, type Typed } from './entry/typed';
export { RowsControl } from './entry/RowsControl';
export { OptionGroup } from './ui/OptionGroup';
export { useEditing } from './entry/use-editing';
export { useFormContext, useWatch } from 'react-hook-form';
export { optionOf } from './entry/labels';

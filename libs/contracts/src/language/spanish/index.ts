// An entry point of its own, so that a browser loads it only for someone who has chosen Spanish.
import type { Texts } from '../translate';
import { unfiller } from '../unfill';
import accounts from './accounts.json';
import agreements from './agreements.json';
import children from './children.json';
import common from './common.json';
import content from './content.json';
import filled from './filled.json';
import forms from './forms.json';
import lists from './lists.json';
import records from './records.json';

export const spanish: Texts = {
  ...accounts,
  ...agreements,
  ...children,
  ...common,
  ...content,
  ...filled,
  ...forms,
  ...lists,
  ...records,
};

export const unfill = unfiller(Object.keys(filled));

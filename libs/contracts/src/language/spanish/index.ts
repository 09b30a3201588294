// An entry point of its own, so that a browser loads it only for someone who has chosen Spanish.
import type { Texts } from '../translate';
import { unfiller } from '../unfill';
import accounts from './accounts.json' with { type: 'json' };
import agreements from './agreements.json' with { type: 'json' };
import children from './children.json' with { type: 'json' };
import common from './common.json' with { type: 'json' };
import content from './content.json' with { type: 'json' };
import { filled } from './filled';
import forms from './forms.json' with { type: 'json' };
import lists from './lists.json' with { type: 'json' };
import records from './records.json' with { type: 'json' };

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

import accounts from './accounts.json' with { type: 'json' };
import agreements from './agreements.json' with { type: 'json' };
import children from './children.json' with { type: 'json' };
import common from './common.json' with { type: 'json' };
import content from './content.json' with { type: 'json' };
import forms from './forms.json' with { type: 'json' };
import records from './records.json' with { type: 'json' };

/** The texts that the server sends with their values filled in, and that a browser must know again. */
export const filled = {
  ...accounts,
  ...agreements,
  ...children,
  ...common,
  ...content,
  ...forms,
  ...records,
};

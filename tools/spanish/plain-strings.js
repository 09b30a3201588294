// A plugin for i18next's extractor, which by itself finds only what is given to `t` and `phrased`.

/** Properties and calls whose strings are for programs and programmers. */
const NOT_SHOWN =
  /^(summary|examples|sx|aliases|synonyms|fontFamily|aria-keyshortcuts|describe|meta|Error|[A-Z]\w+Error|Check|Question|ago)$/;
const SHOWN = /^(noun|label)$/;
/** Of a file or a PDF, which stays English. */
const NAME = /^(name|subtitle)$/;

const READS_AS_WORDS = /^([A-Z][a-z]+(?![A-Za-z\d_/])|[A-Z]+[ ,'’-]+[a-z]|\d+ [a-z])|\{\{\w/;
const SQL = /\b(SELECT|FROM|WHERE|AND|OR|AS|IS|IN|DESC|JOIN|NOT)\b/;

/** The name of a property, attribute, variable or call, and what it is given. */
function givenTo(node) {
  const { key, name, id, callee } = node;
  if (callee) return [(callee.property ?? callee).value, node.arguments?.[0]?.expression];
  if (node.type === 'JSXAttribute') return [name.value, node.value?.expression ?? node.value];
  return [(key ?? id)?.value, node.value ?? node.init];
}

/** `role` is the name of what the node is given to. */
function* stringsIn(node, role = '') {
  if (
    !node ||
    typeof node !== 'object' ||
    /^(Import|TsType|TsInterface|Ts\w+Type$)/.test(node.type)
  )
    return;
  if (NOT_SHOWN.test(role) && !/Function/.test(node.type)) return;
  if (node.type === 'StringLiteral') yield { text: node.value, role };
  // The keys of a table may be its choices, and one of a single word has no quotes.
  if (node.type === 'KeyValueProperty' && node.key.type === 'Identifier')
    yield { text: node.key.value, role: '' };
  if (node.type === 'TemplateLiteral')
    yield { text: node.quasis[0].cooked, role, glued: node.expressions.length > 0 };

  const [name, given] = givenTo(node);
  const isCompared = (child) =>
    child.type === 'StringLiteral' &&
    (/^[!=]==$/.test(node.operator) || (node.type === 'SwitchCase' && child === node.test));
  for (const child of Object.values(node)) {
    if (!child || isCompared(child)) continue;
    const passesOn = node.type === 'ConditionalExpression' && child !== node.test;
    for (const one of [child].flat()) {
      const inner = given && one?.expression === given ? given : one;
      yield* stringsIn(inner, inner === given ? name : passesOn ? role : '');
    }
  }
}

/**
 * Finds labels, choices and refusals, which are plain strings that the browser translates where it shows
 * them, and the list entries that a migration adds. `onGlued` hears of a sentence in a template literal.
 */
export const plainStrings = (onGlued) => ({
  name: 'plain-strings',
  onLoad(code, path) {
    if (!path.includes('/migrations/')) return code;
    const lists = code
      .split(/INTO shared.lookup_entries|UPDATE shared.lookup_entries SET value = (?=')/)
      .slice(1)
      .join('');
    const entries = [...lists.matchAll(/'([^']*)'/g)].filter(([, entry]) =>
      /^[A-Z\d][^_]*$/.test(entry),
    );
    return entries.map(([, entry]) => `t(${JSON.stringify(entry)});`).join('\n');
  },
  onVisitNode(node, { addKey }) {
    if (node.type !== 'Module') return;
    for (const { text, role, glued } of stringsIn(node)) {
      if (glued) {
        if (/^(t|phrased)$/.test(role) || (/^[A-Z][a-z]+:? /.test(text) && !NAME.test(role)))
          onGlued(text);
      } else if (SHOWN.test(role) || (READS_AS_WORDS.test(text) && !SQL.test(text))) {
        addKey({ key: text });
      }
    }
  },
});

// Finds the English in the source that a person can meet. docs/languages.md gives the rule.
import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import ts from 'typescript';

const staysEnglish = [
  // No part of the portal's wording.
  /\.(test|d)\.tsx?$|^apps\/e2e\/|\/(demo|migrations)\/.*\.ts$|\/routes\/domains\/|\/language\/languages/,
  // For whoever runs the portal.
  /^apps\/(cli|worker\/src\/(?!mail))|^libs\/server\/src\/(database|platform)\/|\/(rescue-admin|bucket-storage|health\.controller)\.ts$/,
  // The API's own description, and the spelling of place names.
  /\/(api-docs|operation|editing\.controller|places)\.ts$/,
  // What is wrong with an import or an export, whose files are in English.
  /^libs\/server\/src\/transfer\/|\/(check-import|search-audit)\.ts$/,
  // Records that are printed as PDFs.
  /\/(passport|certificate|claim-document)\.ts$|\/record\/(document|identity)\.ts$/,
];

/** Properties and calls whose strings are for programs and programmers. */
const NOT_SHOWN =
  /^(summary|examples|sx|aliases|synonyms|fontFamily|describe|meta|Error|[A-Z]\w+Error|Check)$/;
const SHOWN = /^(t|fill|noun|label|labels)$/;

const READS_AS_WORDS = /^([A-Z][a-z]+(?![A-Za-z\d_/])|[A-Z]+[ ,'’-]+[a-z]|\d+ [a-z])|\{\{\w/;
const SQL = /\b(SELECT|FROM|WHERE|AND|OR|AS|IS|IN|DESC|JOIN|NOT)\b/;
const GLUED = /^[A-Z][a-z]+:? /;
/** Of a file or a PDF, which stays English. */
const NAME = /^(name|subtitle)$/;

/** The name of the property that a string is the value of, or of the call that it is given to. */
function roleOf(node) {
  const { parent } = node;
  if (ts.isJsxExpression(parent)) return roleOf(parent);
  if (
    ts.isPropertyAssignment(parent) ||
    ts.isJsxAttribute(parent) ||
    ts.isVariableDeclaration(parent)
  )
    return parent.name.getText();
  if (ts.isCallExpression(parent) || ts.isNewExpression(parent))
    return parent.arguments?.[0] === node && parent.expression.getText().split('.').at(-1);
  return ts.isConditionalExpression(parent) && parent.condition !== node && roleOf(parent);
}

const isCompared = ({ parent }) =>
  ts.isCaseClause(parent) ||
  (ts.isBinaryExpression(parent) && /^[!=]==$/.test(parent.operatorToken.getText()));

const hasWords = (text) => /\p{L}/u.test(text.replace(/\{\{.+?\}\}/g, ''));

function sourceFiles() {
  return ['apps', 'libs']
    .flatMap((top) => readdirSync(top, { recursive: true }).map((path) => `${top}/${path}`))
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => /\/src\/.*\.tsx?$/.test(path))
    .toSorted();
}

/**
 * `texts` has each text with the files that it is in, `filled` those that are given to `fill`, and
 * `glued` the sentences in template literals, which no catalog can hold.
 */
export function findEnglish() {
  const [texts, filled, glued] = [new Map(), new Set(), []];
  const add = (text, path) => texts.set(text, [...(texts.get(text) ?? []), path]);

  function visit(node, path) {
    if (ts.isImportDeclaration(node) || ts.isTypeNode(node)) return;
    const role = (node.parent && roleOf(node)) || '';
    if (NOT_SHOWN.test(role) && !ts.isFunctionLike(node)) return;
    if (ts.isStringLiteralLike(node) && !isCompared(node) && hasWords(node.text)) {
      const { text } = node;
      if (SHOWN.test(role) || (READS_AS_WORDS.test(text) && !SQL.test(text))) add(text, path);
      const context = role === 't' && /context: '(\w+)'/.exec(node.parent.getText());
      if (context) add(`${text}_${context[1]}`, path);
      if (role === 'fill') filled.add(text);
    }
    if (ts.isTemplateExpression(node) && !NAME.test(role)) {
      const text = node.getText().slice(1, -1);
      if (/^(t|fill)$/.test(role) || GLUED.test(text)) glued.push(`${path}: ${text}`);
    }
    ts.forEachChild(node, (child) => visit(child, path));
  }

  for (const path of sourceFiles()) {
    const source = readFileSync(path, 'utf8');
    const [, lists] = path.includes('/migrations/')
      ? source.split('INTO shared.lookup_entries')
      : [];
    for (const [, entry] of lists?.matchAll(/'([^']*)'/g) ?? [])
      if (/^[A-Z\d]/.test(entry)) add(entry, path);
    if (!staysEnglish.some((paths) => paths.test(path)))
      visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true), path);
  }
  return { texts, filled, glued };
}

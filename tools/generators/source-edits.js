// Additions to the lists that a domain keeps. Each takes a file's text and gives the new one.
import ts from 'typescript';

const parse = (text) => ts.createSourceFile('file.ts', text, ts.ScriptTarget.Latest, true);

const find = (node, isWanted) =>
  isWanted(node) ? node : ts.forEachChild(node, (child) => find(child, isWanted));

/** The first array or object in the first variable or property of this name or, without one, in the default export. */
function listIn(text, name) {
  const holder = find(parse(text), (node) =>
    name
      ? (ts.isVariableDeclaration(node) || ts.isPropertyAssignment(node)) &&
        node.name.getText() === name
      : ts.isExportAssignment(node),
  );
  if (!holder) throw new Error(`There is no list named ${name} to add to.`);
  return find(
    holder,
    (node) => ts.isArrayLiteralExpression(node) || ts.isObjectLiteralExpression(node),
  );
}

export const addLast = (name, entry) => (text) => {
  const list = listIn(text, name);
  const { end } = (list.elements ?? list.properties).at(-1);
  return `${text.slice(0, end)},\n${entry}${text.slice(end)}`;
};

export const addFirst = (name, entry) => (text) => {
  const start = listIn(text, name).getStart() + 1;
  return `${text.slice(0, start)}\n${entry},${text.slice(start)}`;
};

/** Keeps the lines of its kind in the order of their paths. */
const addInOrder = (isOfKind, from, line) => (text) => {
  const lines = parse(text).statements.filter(isOfKind);
  const rank = (path) => (path.startsWith('.') ? `~${path}` : path);
  const next = lines.find(({ moduleSpecifier }) => rank(moduleSpecifier.text) > rank(from));
  const at = next ? next.getStart() : lines.at(-1).end + 1;
  return `${text.slice(0, at)}${line} from '${from}';\n${text.slice(at)}`;
};

export function addImport(name, from) {
  const beside = RegExp(`(import {[^}]*?),?\\s*(} from '${from}')`);
  return (text) =>
    beside.test(text)
      ? RegExp(`\\b${name}\\b`).test(text)
        ? text
        : text.replace(beside, `$1, ${name} $2`)
      : addInOrder(ts.isImportDeclaration, from, `import { ${name} }`)(text);
}

export const addExport = (from) => addInOrder(ts.isExportDeclaration, from, 'export *');

import { plainText } from '@hearth/contracts';
import { sanitizeRichText } from './sanitize';

test('what the editor makes is kept as it is', () => {
  const html =
    '<h2>Rates</h2><p><strong>New</strong> <em>this</em> <u>year</u><br />for {{child name}}</p>' +
    '<ol start="3"><li><p>One</p><ul><li><p>Two</p></li></ul></li></ol>' +
    '<blockquote><p><a href="/training">Hours</a> &amp; 1 &lt; 2</p></blockquote>';
  expect(sanitizeRichText(html)).toBe(html);
  expect(plainText(html)).toBe('Rates\nNew this year\nfor {{child name}}\nOne\nTwo\nHours & 1 < 2');
});

test.each([
  '<p onclick="run()" style="position:fixed" class="x">Hello</p><script>run()</script>',
  '<p>Hello<img src="https://example.org/a.png" onerror="run()"></p>',
  '<p><a href="javascript:run()">Hello</a></p>',
  '<p><a href=" JaVa&#x09;Script:run()">Hello</a></p>',
  '<p><a href="data:text/html,x">Hello</a></p>',
  '<p><a href="/\\example.org">Hello</a></p>',
  '<svg onload="run()"><text>x</text></svg><iframe src="/">x</iframe><p>Hello</p>',
  '<style>p{color:red}</style><div><div>Hello</div></div><p>&nbsp;</p>',
])('only the words are left of %s', (html) => {
  expect(sanitizeRichText(html)).toBe('<p>Hello</p>');
});

test.each([
  ['www.example.org', 'https://www.example.org/'],
  ['Example.org/a b?x=1', 'https://example.org/a%20b?x=1'],
  ['HTTP://example.org', 'http://example.org/'],
  ['ann@example.org', 'mailto:ann@example.org'],
  ['tel:+13165550142', 'tel:+13165550142'],
])('a link typed as %s leads to %s', (typed, href) => {
  expect(sanitizeRichText(`<a href="${typed}" target="_top">Go</a>`)).toBe(
    `<a href="${href}">Go</a>`,
  );
});

test("a document's own title becomes a heading, and its headings keep their order", () => {
  expect(sanitizeRichText('<h1>A</h1><h2>B</h2><h6>C</h6><b>D</b>')).toBe(
    '<h2>A</h2><h3>B</h3><h4>C</h4><strong>D</strong>',
  );
});

test('a text without words is empty', () => {
  expect(sanitizeRichText('<p><br></p><script>run()</script><strong> </strong>')).toBe('');
});

test('a table keeps its cells, the empty and the merged ones too', () => {
  const pasted =
    '<table style="width:9px"><colgroup><col></colgroup><tbody><tr><th colspan="2" rowspan="1" onclick="2">Rates</th></tr>' +
    '<tr><td colspan="9999"><p></p></td><td><p>$24</p></td></tr></tbody></table>';
  const html = sanitizeRichText(pasted);
  expect(html).toBe(
    '<table><tr><th colspan="2">Rates</th></tr><tr><td></td><td><p>$24</p></td></tr></table>',
  );
  expect(plainText(html)).toBe('Rates\n$24');
});

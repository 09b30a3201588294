import { tidyPasted } from './pasted';

const item = (level, mark, words) =>
  `<p class=MsoListParagraph style='text-indent:-.25in;mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='font-family:Symbol'><span style='mso-list:Ignore'>${mark}<span>&nbsp;&nbsp;</span></span></span><![endif]>${words}<o:p></o:p></p>\n`;

const outline = (html) =>
  tidyPasted(html)
    .replace(/<!--.*?-->|<\/?(span|o:p|p)\b[^>]*>|\n/g, '')
    .trim();

test('lists pasted from Word become lists, with their depth and numbering', () => {
  const pasted =
    item(1, '·', 'Clothes') +
    item(2, 'o', 'Coat') +
    item(1, '·', 'Medicine') +
    '<p class=MsoNormal>Then</p>' +
    item(1, '3.', 'Call') +
    item(2, 'a.', 'Worker') +
    item(1, '·', 'Rest');
  expect(outline(pasted)).toBe(
    '<ul><li>Clothes<ul><li>Coat</li></ul></li><li>Medicine</li></ul>Then' +
      '<ol start="3"><li>Call<ol><li>Worker</li></ol></li></ol><ul><li>Rest</li></ul>',
  );
});

test('headings pasted from Word, on a computer or on the web, keep their order', () => {
  expect(outline('<p class=MsoTitle>A</p><h1>B</h1><h2>C</h2><h3>D</h3>')).toBe(
    '<h2>A</h2><h3>B</h3><h4>C</h4><h4>D</h4>',
  );
  expect(outline('<p role=heading aria-level=1>A</p><p role=heading aria-level=2>B</p>')).toBe(
    '<h2>A</h2><h3>B</h3>',
  );
  expect(outline('<h3>Copied within the editor</h3>')).toBe('<h3>Copied within the editor</h3>');
});

import {
  getDocument,
  GlobalWorkerOptions,
  type PDFPageProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';

GlobalWorkerOptions.workerSrc = new URL(
  'pdfjs-dist/legacy/build/pdf.worker.min.mjs',
  import.meta.url,
).href;

const MAX_PAGES = 10;
const LONGEST_SIDE = 1800;

async function drawPage(page: PDFPageProxy) {
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: LONGEST_SIDE / Math.max(width, height) });
  const canvas = document.createElement('canvas');
  canvas.width = viewport.width;
  canvas.height = viewport.height;
  await page.render({ canvas, viewport }).promise;
  const { items } = await page.getTextContent();
  return {
    number: page.pageNumber,
    picture: canvas.toDataURL('image/jpeg', 0.9),
    text: items.map((item) => ('str' in item ? item.str : '')).join(' '),
  };
}

/** The first pages of a PDF as pictures, since the browsers of phones cannot show one in a page. */
export async function drawPdf(url: string) {
  // The Content-Security-Policy allows neither eval nor WebAssembly.
  const task = getDocument({
    url,
    disableRange: true,
    isEvalSupported: false,
    useWasm: false,
    wasmUrl: '/',
  });
  try {
    const pdf = await task.promise;
    const pages = [];
    for (let number = 1; number <= Math.min(pdf.numPages, MAX_PAGES); number++) {
      pages.push(await drawPage(await pdf.getPage(number)));
    }
    return { pages, total: pdf.numPages };
  } finally {
    await task.destroy();
  }
}

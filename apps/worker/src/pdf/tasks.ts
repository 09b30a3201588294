// The entry point of the PDF thread. Most PDFs are not sealed, so that code loads on first use.
import { render, type Rendering } from './render';
import type { Certificate } from './seal';

const sealing = () => import(/* webpackChunkName: 'pdf-seal' */ './seal');

export const draw = (rendering: Rendering): Promise<Uint8Array> => render(rendering);

export const drawSealed = async (
  rendering: Rendering & { certificate: Certificate },
): Promise<Uint8Array> => (await sealing()).sealPdf(await render(rendering), rendering.certificate);

export const makeCertificate = async (agency: string) => (await sealing()).makeCertificate(agency);

export const tryCertificate = async (certificate: Certificate) =>
  (await sealing()).tryCertificate(certificate);

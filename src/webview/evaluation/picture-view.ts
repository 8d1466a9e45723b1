import { element } from '../dom';
import type { Held } from './messages';
import { ask } from './questions';

/** A Form or a Morph as it looks now. It fires `grown` when the picture has come. */
export function renderPicture(held: Held, className: string): HTMLElement {
  const caption = element('figcaption', { className: 'muted facts' }, 'Drawing…');
  const figure = element('figure', { className: 'picture' }, caption);
  ask({ kind: 'picture', ...held }).then(
    ({ data, originalWidth, originalHeight }) => {
      const onload = () => figure.dispatchEvent(new Event('grown', { bubbles: true }));
      const alt = `A picture of the ${className}`;
      figure.prepend(element('img', { src: `data:image/png;base64,${data}`, alt, onload }));
      caption.textContent = `${originalWidth} × ${originalHeight}`;
    },
    (error: Error) => caption.replaceWith(element('figcaption', { className: 'muted' }, error.message)),
  );
  return figure;
}

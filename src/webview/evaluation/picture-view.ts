import { element } from '../dom';
import type { Answers, Entry, Held } from './messages';
import { ask } from './questions';

/** A Form or a Morph as it looks now. */
export function renderLivePicture(held: Held, className: string): HTMLElement {
  return render(ask({ kind: 'picture', ...held }), className);
}

/** A Form or a Morph as it looked when it was printed. */
export function renderKeptPicture(picture: Entry['picture'], className: string): HTMLElement {
  if (!picture || 'problem' in picture) {
    return element('div', { className: 'muted' }, picture?.problem ?? 'No picture was kept of this result.');
  }
  const size = { originalWidth: picture.width, originalHeight: picture.height };
  const kept = ask({ kind: 'keptPicture', file: picture.file }).then((data) => ({ data, ...size }));
  return render(kept, className);
}

/** The figure fires `grown` when the picture has come. */
function render(picture: Promise<Answers['picture']>, className: string): HTMLElement {
  const caption = element('figcaption', { className: 'muted facts' }, 'Drawing…');
  const figure = element('figure', { className: 'picture' }, caption);
  picture.then(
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

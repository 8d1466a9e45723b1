import { URI } from 'vscode-uri';
import { classSideOf, describeClass, instanceSideOf, isClassSide, type CodeBase } from '../code';

export const IMAGE_SCHEME = 'pharo-image';

/** A method of `Point` or `Point class`, or with no selector, a class's definition. */
export interface ImageAddress {
  /** The name of the image. Without one, the main image. */
  image?: string;
  className: string;
  selector?: string;
}

/**
 * `pharo-image:/Point/instance/x%3Ay%3A.st` or `pharo-image:/Point/Point.definition.st`. An editor decodes a URI
 * before it splits the path, so the slashes in a selector such as `//` are encoded twice, and so is `%`.
 * `pharo-image://spare/Point/…` is in the image named `spare`.
 */
export function imageUri({ image, className, selector }: ImageAddress): string {
  const name = segment(instanceSideOf(className));
  const side = isClassSide(className) ? 'class' : 'instance';
  const file = selector === undefined ? `${name}.definition` : `${side}/${segment(selector)}`;
  return URI.from({ scheme: IMAGE_SCHEME, authority: image, path: `/${name}/${file}.st` }).toString();
}

/** Answers nothing for any other URI, such as a folder's. */
export function parseImageUri(uri: string): ImageAddress | undefined {
  const { scheme, authority, path } = URI.parse(uri);
  const match = /^\/([^/]+)\/(?:\1\.definition|(instance|class)\/(.+))\.st$/s.exec(path);
  if (scheme !== IMAGE_SCHEME || !match) return undefined;
  const [, name = '', side, selector] = match;
  const className = side === 'class' ? classSideOf(unsegment(name)) : unsegment(name);
  return {
    ...(authority && { image: authority }),
    className,
    ...(selector !== undefined && { selector: unsegment(selector) }),
  };
}

/** The text of the document at this address. */
export function imageText(image: CodeBase, { className, selector }: ImageAddress): string | undefined {
  if (selector !== undefined) return image.ownMethod(className, selector)?.source;
  const entry = image.classNamed(className);
  return entry && describeClass(entry);
}

const segment = (text: string) => text.replace(/[%/\\]/g, encodeURIComponent);
const unsegment = (text: string) => text.replace(/%(25|2F|5C)/g, decodeURIComponent);

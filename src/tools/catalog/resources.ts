import { nameOf } from '../../common/notation';
import { count } from '../../common/wording';
import {
  classExcerpt,
  completeName,
  listPackages,
  methodExcerpt,
  packageExcerpt,
  type Backend,
} from '../../operations';
import { sourced } from '../format/browsing';
import { classText, methodText, withOrigin } from '../format/excerpts';
import { clip, fit } from '../format/limits';
import { systemText } from '../format/system';
import type { Resource } from './types';

const MAX_RESOURCE_BYTES = 200_000;
const ROOM_FOR_ORIGIN = 2000;
const SMALLTALK = 'text/x-smalltalk';

const document = (...lines: string[]) => ({
  text: fit(lines.join('\n'), MAX_RESOURCE_BYTES, `[Cut at ${count(MAX_RESOURCE_BYTES)} bytes.]`),
});

export function builtInResources(backend: Backend): Resource[] {
  return [
    {
      uri: 'pharo://system/version',
      name: 'version',
      title: 'Pharo version',
      description: 'The Pharo version, the VM and the image file',
      mimeType: 'text/plain',
      read: async (_, context) => document(await systemText(backend.image, context)),
    },
    {
      uri: 'pharo://packages',
      name: 'packages',
      title: 'Pharo packages',
      description: 'All packages with their sizes, your own first',
      mimeType: 'text/plain',
      async read() {
        const answer = await listPackages(backend);
        const lines = answer.value.map((each) => `${each.name} (${each.classes}, ${each.methods})`);
        return document(sourced(`Packages (classes, methods): ${count(lines.length)}`, answer), ...lines);
      },
    },
    {
      uri: 'pharo://package/{name}',
      name: 'package',
      title: 'Pharo package',
      description: 'The classes of a package, with the first line of each comment, and its extension methods',
      mimeType: 'text/plain',
      complete: (_, typed) => completeName(backend, { kind: 'package' }, typed),
      async read({ name = '' }) {
        const answer = await packageExcerpt(backend, name);
        const { classes, extensions } = answer.value;
        return document(
          sourced(`Classes in ${answer.value.name}: ${count(classes.length)}`, answer),
          ...classes.map(({ name, superclass, comment }) => {
            const summary = clip(comment.trim().split('\n')[0] ?? '', 200);
            return `${name}${superclass ? ` (${superclass})` : ''}${summary && `: ${summary}`}`;
          }),
          ...(extensions.length > 0 ? [`Extension methods: ${count(extensions.length)}`] : []),
          ...extensions.map(nameOf),
        );
      },
    },
    {
      uri: 'pharo://class/{name}',
      name: 'class',
      title: 'Pharo class',
      description: 'The comment, the definition and the methods of both sides',
      mimeType: SMALLTALK,
      complete: (_, typed) => completeName(backend, { kind: 'class' }, typed),
      async read({ name = '' }) {
        const answer = await classExcerpt(backend, name);
        return document(withOrigin(classText(answer.value, MAX_RESOURCE_BYTES - ROOM_FOR_ORIGIN), answer));
      },
    },
    {
      uri: 'pharo://method/{class}/{selector}',
      name: 'method',
      title: 'Pharo method',
      description: 'The source of a method. Write `Point class` for the class side',
      mimeType: SMALLTALK,
      complete: (variable, typed, others) =>
        completeName(
          backend,
          variable === 'selector' ? { kind: 'selector', className: others.class } : { kind: 'classOrSide' },
          typed,
        ),
      async read({ class: className = '', selector = '' }) {
        const answer = await methodExcerpt(backend, className, selector);
        return document(withOrigin(methodText(answer.value), answer));
      },
    },
  ];
}

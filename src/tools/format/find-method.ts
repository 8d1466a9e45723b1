import { nameOf } from '../../common/notation';
import { oneLine } from '../../common/text';
import { count, counted, someOf } from '../../common/wording';
import type { Example, ExampleSearch, MethodHit, Sourced } from '../../operations';
import { sourced } from './browsing';
import { DEFAULT_BYTES, fit } from './limits';

const MAX_DESCRIBED = 10;

export function describeWordHits(answer: Sourced<MethodHit[]>): string {
  const heading =
    answer.value.length > 0 ? 'Best first:' : 'No method fits those words. Try others, or give an example.';
  return fit(
    [sourced(heading, answer), ...answer.value.flatMap(hitLines)].join('\n'),
    DEFAULT_BYTES,
    '[Cut.]',
  );
}

export function describeExampleHits(example: Example, { hits, tried, untried }: ExampleSearch): string {
  const givenUp =
    untried > 0 ? ` ${count(untried)} ran too long or reached outside the image, and were given up.` : '';
  const advice = hits.length === 0 ? ' Only single messages are tried, so try a smaller step, or words.' : '';
  const others = hits.slice(MAX_DESCRIBED).map(({ selector }) => selector);
  const lines = [
    `Found ${count(hits.length)} among ${counted(tried, 'send')}.${givenUp}${advice}`,
    ...hits
      .slice(0, MAX_DESCRIBED)
      .flatMap((hit) => [
        `${sendText(example, hit)}${hit.isExact ? '' : ' "in another class, or only close"'}`,
        ...hitLines(hit).map((line) => `  ${line.trimStart()}`),
      ]),
    ...(others.length > 0 ? [`Also: ${someOf(others, 40)}`] : []),
  ];
  return fit(lines.join('\n'), DEFAULT_BYTES, '[Cut.]');
}

function hitLines(hit: MethodHit): string[] {
  const { comment, isDeprecated, senders, use } = hit;
  const facts = `${isDeprecated ? 'deprecated, ' : ''}${counted(senders, 'sender')}`;
  return [
    `${nameOf(hit)} (${facts})${comment.trim() ? ` "${oneLine(comment, 200)}"` : ''}`,
    ...(use ? [`  Used in ${nameOf(use.method)}: ${use.line}`] : []),
  ];
}

function sendText(example: Example, { selector, order }: { selector: string; order: number[] }): string {
  const given = [example.receiver, ...example.arguments].map((each) => oneLine(each, 80));
  const isOneTerm = /^([\w#.:-]+|\$.|'[^']*'|#\(.*\)|\[[^\]]*\]|\{[^}]*\})$/;
  const [receiver, ...values] = order
    .map((place) => given[place] ?? '')
    .map((each) => (isOneTerm.test(each) ? each : `(${each})`));
  return [
    receiver,
    ...selector.split(/(?<=:)/).flatMap((part, index) => [part, values[index] ?? []].flat()),
  ].join(' ');
}

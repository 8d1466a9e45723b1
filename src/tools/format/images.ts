import { counted, formatAge, formatSize, someOf } from '../../common/wording';
import {
  type Checkpoint,
  countChanges,
  describeDiff,
  type ListedImage,
  listSubjects,
  type Merged,
  type Restored,
} from '../../operations';
import { DEFAULT_BYTES, fit } from './limits';

export function describeImages({
  images,
  checkpoints,
}: {
  images: ListedImage[];
  checkpoints: Checkpoint[];
}): string {
  return [
    'Images:',
    ...images.map((each) => `  ${describeImage(each)}`),
    checkpoints.length > 0 ? 'Checkpoints, oldest first:' : 'No checkpoints.',
    ...checkpoints.map(({ name, time, bytes }) => `  ${name}: ${formatAge(time)}, ${formatSize(bytes)}`),
  ].join('\n');
}

function describeImage({ name, state, origin, since, bytes, workspace, unmerged }: ListedImage): string {
  const facts = [
    origin ?? ('info' in state && state.info.imagePath),
    'info' in state && `Pharo ${state.info.pharoVersion}`,
    state.kind !== 'connected' && state.kind,
    since && formatAge(since),
    bytes > 0 && formatSize(bytes),
    workspace && `linked to ${workspace}`,
    unmerged.length > 0 && `change sets to merge: ${someOf(unmerged.map(String), 20)}`,
  ];
  return `${name}: ${facts.filter(Boolean).join(', ')}`;
}

export const howToUse = (name: string): string => `Pass image: "${name}" to any tool to work in it.`;

export function describeRestore(name: string, restored: Restored): string {
  if (restored.kind === 'copied')
    return `${restored.reason}, so ${name} was opened as a copy. ${howToUse(restored.name)}`;
  const undo = restored.kept
    ? `To undo this, restore ${restored.kept.name}.`
    : `What it replaced could not be kept: ${restored.problem} recover-changes has its unsaved code.`;
  return `Restored ${name}, with its code, objects and history. The image file is as it was. ${undo}`;
}

export function describeMerge(name: string, { applied, restored, missing, left }: Merged): string {
  const lines = left.flatMap(({ set, reason, conflicts }) => [
    `Change set ${set.id} was not merged. ${reason}`,
    ...describeDiff(conflicts),
  ]);
  if (left.some(({ conflicts }) => conflicts.length > 0))
    lines.push(
      `Lines with - are the main image's, and with + those of ${name}. Compile what you want in the main image, or merge with force.`,
    );
  const merged =
    applied.length > 0 ? `Merged ${countChanges(applied)}: ${listSubjects(applied)}.` : 'Nothing was merged.';
  const text = [
    left.length > 0 ? `${merged} ${counted(left.length, 'change set')} did not fit.` : merged,
    ...(restored.length > 0 ? [`Done again: ${someOf(restored, 10)}.`] : []),
    ...missing.map(({ subject, reason }) => `Left out: ${subject}. ${reason}`),
    ...lines,
  ];
  return fit(text.join('\n'), DEFAULT_BYTES, '[Cut. Pass changeSets to see one at a time.]');
}

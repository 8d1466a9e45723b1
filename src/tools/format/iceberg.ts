import { someOf } from '../../common/wording';
import type { IcebergStanding } from '../../operations';

export function describeIceberg(standing: IcebergStanding): string {
  if (standing.kind === 'noClone') return 'Iceberg: the folder is in no git clone.';
  if (standing.kind === 'unregistered')
    return 'Iceberg does not know the clone. Loading the project registers it.';
  if (standing.kind === 'unavailable') return standing.reason;
  const { head, isMerging, isDetached, dirty } = standing;
  if (isMerging) return `Iceberg is in the middle of a merge on ${head}.`;
  if (isDetached)
    return `Iceberg is detached from ${head}: the image lacks what git changed. Import the files or link the project.`;
  return `Iceberg is at HEAD (${head}), ${dirty.length > 0 ? `with changes in ${someOf(dirty, 10)}` : 'and clean'}.`;
}

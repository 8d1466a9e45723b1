import { imageName } from './status';

export interface Candidate {
  name: string;
  /** Where we learnt of it. */
  source: string;
  image: string;
  vm?: string;
}

export interface Sources {
  last?: { vm?: string; image: string };
  configured: { vm?: string; image?: string };
  recent: { vm: string; image: string }[];
  launcher: { name: string; image: string; pharoVersion?: string; vm?: string }[];
}

/** The images to offer, each once, the workspace's last one first. The configured VM goes with the configured image, and fills any gap. */
export function candidates({ last, configured, recent, launcher }: Sources): Candidate[] {
  const { image, vm } = configured;
  const isConfigured = last?.image === image;
  const source = isConfigured ? 'last used here, and configured' : 'last used here';
  const all: Candidate[] = [
    ...(last
      ? [{ name: imageName(last.image), source, image: last.image, vm: (isConfigured && vm) || last.vm }]
      : []),
    ...(image ? [{ name: imageName(image), source: 'configured', image, vm }] : []),
    ...recent.map((target) => ({ ...target, name: imageName(target.image), source: 'recently used' })),
    ...launcher.map(({ pharoVersion, ...found }) => ({
      ...found,
      source: pharoVersion ? `Pharo Launcher, Pharo ${pharoVersion}` : 'Pharo Launcher',
    })),
  ];
  return all
    .filter((candidate, index) => all.findIndex((other) => other.image === candidate.image) === index)
    .map((candidate) => ({
      ...candidate,
      vm: all.find((other) => other.image === candidate.image && other.vm)?.vm ?? vm,
    }));
}

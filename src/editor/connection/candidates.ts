import { imageName } from './status';

export interface Candidate {
  name: string;
  /** Where we learnt of it. */
  source: string;
  image: string;
  vm?: string;
}

export interface Sources {
  configured: { vm?: string; image?: string };
  recent: { vm: string; image: string }[];
  launcher: { name: string; image: string; pharoVersion?: string; vm?: string }[];
}

/** The images to offer, each once. The configured VM goes with the configured image, and fills any gap. */
export function candidates({ configured, recent, launcher }: Sources): Candidate[] {
  const { image, vm } = configured;
  const all: Candidate[] = [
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

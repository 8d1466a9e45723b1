export const DEFAULT_MIRROR = 'https://files.pharo.org/get-files';

export const VERSIONS = ['12', '13', '14'];

/** Pharo's names for Node's platforms and processors. Windows on Arm runs the Intel VM. */
const SYSTEMS: Record<string, [os: string, arch: string] | undefined> = {
  'linux-x64': ['Linux', 'x86_64'],
  'linux-arm64': ['Linux', 'aarch64'],
  'darwin-x64': ['Darwin', 'x86_64'],
  'darwin-arm64': ['Darwin', 'arm64'],
  'win32-x64': ['Windows', 'x86_64'],
  'win32-arm64': ['Windows', 'x86_64'],
};

export interface System {
  platform: NodeJS.Platform;
  arch: string;
}

/** Where a release's archives are. Each list is in order of preference. */
export interface Archives {
  /** Such as `Linux-x86_64`. */
  system: string;
  vm: URL[];
  image: URL[];
}

export function archivesFor(version: string, mirror: string, { platform, arch }: System): Archives {
  if (!VERSIONS.includes(version)) {
    throw new Error(`Cannot download Pharo "${version}". The versions are ${VERSIONS.join(', ')}.`);
  }
  const names = SYSTEMS[`${platform}-${arch}`];
  if (!names) {
    throw new Error(
      `There is no Pharo download for ${platform} on ${arch}. Launch a VM and an image of your own.`,
    );
  }
  if (!URL.canParse(mirror))
    throw new Error(`The mirror "${mirror}" is not a URL such as ${DEFAULT_MIRROR}.`);
  const at = (file: string) => {
    const url = new URL(mirror);
    url.pathname = `${url.pathname.replace(/\/+$/, '')}/${version}0/${file}`;
    return url;
  };
  const system = names.join('-');
  return {
    system,
    // Linux on Arm has had only a `latest` VM.
    vm: [at(`pharo-vm-${system}-stable.zip`), at(`pharo-vm-${system}-latest.zip`)],
    image: [at(`pharoImage-${names[1]}.zip`)],
  };
}

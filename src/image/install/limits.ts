const MEGABYTE = 1024 * 1024;

export const INSTALL_LIMITS = {
  /** For each archive. */
  downloadBytes: 512 * MEGABYTE,
  unpackedBytes: 2048 * MEGABYTE,
  entries: 20_000,
  redirects: 5,
  /** How long the server may send nothing. */
  stallSeconds: 60,
};

export type InstallLimits = typeof INSTALL_LIMITS;

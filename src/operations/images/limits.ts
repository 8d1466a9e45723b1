export const IMAGE_LIMITS = {
  /** Named copies, and as many again for sandboxes and test runs. */
  copies: 8,
  idleMinutes: 30,
  /** For each image file. */
  checkpoints: 10,
  /** Of each kind, for each image file. */
  automaticCheckpoints: 3,
  automaticCheckpointDays: 7,
  /** For the checkpoints of all images. */
  checkpointBytes: 4 * 2 ** 30,
  /** What a copy or a checkpoint must leave free on its disk. */
  spareBytes: 64 * 2 ** 20,
};

export type ImageLimits = typeof IMAGE_LIMITS;

/** Names appear in addresses, where case is lost. */
export function checkImageName(name: string): void {
  if (/^[a-z\d][a-z\d_-]{0,39}$/.test(name)) return;
  throw new Error(
    `${JSON.stringify(name.slice(0, 60))} cannot name an image or a checkpoint. Use 1 to 40 of a-z, 0-9, _ and -.`,
  );
}

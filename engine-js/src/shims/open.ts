import { open as openFile, type FileHandle } from 'node:fs/promises'

/** A home that is deleted after the run, as a scenario's is, has no power cut to survive. */
export const WAITS_FOR_DISK = process.env.HANDSET_SCRATCH !== '1'

export async function open(...args: Parameters<typeof openFile>): Promise<FileHandle> {
  const file = await openFile(...args)
  return WAITS_FOR_DISK ? file : Object.assign(file, { sync: async () => {} })
}

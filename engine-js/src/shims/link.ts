import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { copyFile, rename, rm } from 'node:fs/promises'
import { open } from './open.ts'

/**
 * Publishes a finished file under a new name, whole or not at all, as dsh does with a hard link.
 * The desktop takes this path too, so that what the phone runs is what is tested.
 */
export async function link(source: string, target: string): Promise<void> {
  const staged = `${source}.${randomUUID()}`
  try {
    await copyFile(source, staged)
    await using file = await open(staged, 'r')
    await file.sync()
    if (existsSync(target)) throw Object.assign(new Error(`EEXIST: ${target} already exists`), { code: 'EEXIST' })
    await rename(staged, target)
  } finally {
    await rm(staged, { force: true })
  }
}

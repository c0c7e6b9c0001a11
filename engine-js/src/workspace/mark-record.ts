import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import * as z from 'zod'
import type { Entry } from '../guard/places.ts'
import { MAX_ENTRIES } from '../guard/tree.ts'
import { writeWhole } from '../write-whole.ts'
import { Marks } from '../wire/shapes.ts'

const Stored = z.record(z.string(), Marks.extend({ stamp: z.string() }))

export interface MarkedEntry {
  readonly path: string
  readonly entry: Entry
  readonly marks: Marks
}

/**
 * The marks of files, each valid for one version of its file. Whatever is lost of it only makes a file unknown.
 * It holds no names, since it outlasts the files. `workspace` tells apart the simulated phones that share it.
 */
export class MarkRecord {
  private readonly file: string
  private readonly workspace: string
  private known: Map<string, Marks & { stamp: string }> | undefined

  constructor(file: string, workspace: string) {
    this.file = file
    this.workspace = workspace
  }

  get(path: string, { stamp }: Entry): Marks | undefined {
    this.known ??= this.load()
    const found = this.known.get(this.keyOf(path))
    return found?.stamp === stamp ? { strangers: found.strangers, private: found.private } : undefined
  }

  add(entries: readonly MarkedEntry[]): void {
    if (entries.length === 0) return
    // Another engine may have added to it.
    const known = this.load()
    for (const { path, entry, marks } of entries) {
      known.delete(this.keyOf(path))
      known.set(this.keyOf(path), { ...marks, stamp: entry.stamp })
    }
    this.known = new Map([...known].slice(-MAX_ENTRIES))
    try {
      writeWhole(this.file, JSON.stringify(Object.fromEntries(this.known)))
    } catch (error) {
      console.error(`The marks of files could not be saved: ${(error as Error).message}`)
    }
  }

  private keyOf(path: string): string {
    return hash('sha256', `${this.workspace}\0${path}`, 'base64url').slice(0, 22)
  }

  private load(): Map<string, Marks & { stamp: string }> {
    try {
      return new Map(Object.entries(Stored.parse(JSON.parse(readFileSync(this.file, 'utf8')))))
    } catch {
      return new Map()
    }
  }
}

import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { writeWhole } from '../../write-whole.ts'

const MAX_NAME = 64

const Listed = z.object({
  name: z.string(),
  description: z.string().optional(),
  inputSchema: z.record(z.string(), z.unknown()),
})
export type Listed = z.infer<typeof Listed>

/** Within what model APIs take. A name that had to change gets a hash, so that two never become one. */
export function publicName(server: string, tool: string): string {
  const whole = `mcp__${server}__${tool}`
  const plain = whole.replace(/[^\w-]/g, '_')
  if (plain === whole && plain.length <= MAX_NAME) return plain
  return `${plain.slice(0, MAX_NAME - 7)}_${hash('sha256', whole).slice(0, 6)}`
}

/** The tools that a server last listed. With them on record, it is not contacted until one is called. */
export class Catalogue {
  private readonly file: string

  constructor(home: string, server: string) {
    this.file = join(home, 'mcp', `${server}.json`)
  }

  read(): Listed[] | undefined {
    try {
      return z.array(Listed).parse(JSON.parse(readFileSync(this.file, 'utf8')))
    } catch {
      // Missing or damaged, it is asked for again.
      return undefined
    }
  }

  write(tools: readonly Listed[]): void {
    writeWhole(this.file, JSON.stringify(tools))
  }
}

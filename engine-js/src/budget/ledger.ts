import { hash } from 'node:crypto'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { WAITS_FOR_DISK } from '../shims/open.ts'
import { Spent } from '../wire/shapes.ts'
import { writeWhole } from '../write-whole.ts'

/** Older records do not say what had no price. No model was free then, so tokens that cost nothing had none. */
const Stored = Spent.partial({ unpricedTokens: true })

/** What has been spent, in one small file for each day and each conversation. */
export class Ledger {
  private readonly folder: string
  private readonly day: Intl.DateTimeFormat
  private readonly now: () => Date

  constructor(folder: string, timeZone: string, now: () => Date = () => new Date()) {
    this.folder = folder
    // Swedish writes dates as ISO 8601 does.
    this.day = new Intl.DateTimeFormat('sv', { timeZone })
    this.now = now
  }

  today(): Spent {
    return read(this.dayFile())
  }

  /** `date` is as in 2027-01-31. */
  on(date: string): Spent {
    return read(this.dayFile(date))
  }

  conversation(id: string): Spent {
    return read(this.conversationFile(id))
  }

  add(conversation: string | undefined, { tokens, cost, unpricedTokens }: Spent): void {
    for (const file of [this.dayFile(), ...(conversation === undefined ? [] : [this.conversationFile(conversation)])]) {
      const before = read(file)
      const after: Spent = {
        tokens: before.tokens + tokens,
        cost: before.cost + cost,
        unpricedTokens: before.unpricedTokens + unpricedTokens,
      }
      writeWhole(file, JSON.stringify(after), { flush: WAITS_FOR_DISK })
    }
  }

  /** The days keep what it spent. */
  forget(conversation: string): void {
    rmSync(this.conversationFile(conversation), { force: true })
  }

  private dayFile(date = this.day.format(this.now())): string {
    return join(this.folder, `day-${date}.json`)
  }

  private conversationFile(id: string): string {
    return join(this.folder, `conversation-${hash('sha256', id).slice(0, 32)}.json`)
  }
}

function read(file: string): Spent {
  if (!existsSync(file)) return { tokens: 0, cost: 0, unpricedTokens: 0 }
  try {
    const { tokens, cost, unpricedTokens } = Stored.parse(JSON.parse(readFileSync(file, 'utf8')))
    return { tokens, cost, unpricedTokens: unpricedTokens ?? (cost === 0 ? tokens : 0) }
  } catch {
    throw new Error(`The budget record ${file} is damaged. Delete it to count from zero again.`)
  }
}

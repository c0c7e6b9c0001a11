import type { Agent } from '@deepseek-ai/dsh-agent'
import { ManualCompactionError, type CompactionResult } from '@deepseek-ai/dsh-compaction'
import BasicCompaction from '@deepseek-ai/dsh-compaction-basic'
import { isOverflow, summariseInParts, type Summary, type SummaryInput } from './parts.ts'
import { transcript } from './transcript.ts'

/** dsh's compaction, which also copes with a history that no single request can hold. */
export class Compaction extends BasicCompaction {
  override async compactIfNeeded(
    ...args: Parameters<BasicCompaction['compactIfNeeded']>
  ): Promise<CompactionResult | null> {
    return hasHistory(args[0]) ? super.compactIfNeeded(...args) : null
  }

  override async compactNow(...args: Parameters<BasicCompaction['compactNow']>): Promise<CompactionResult | null> {
    if (!hasHistory(args[0])) return null
    try {
      return await super.compactNow(...args)
    } catch (error) {
      // dsh gives one message for a history that is short already and for any failure of the model's server.
      if (!(error instanceof ManualCompactionError && error.cause instanceof Error)) throw error
      if (error.cause.message.startsWith('summary is not smaller')) return null
      throw error.cause
    }
  }

  protected override async summarize(input: SummaryInput, agent: Agent, signal?: AbortSignal): Promise<Summary> {
    try {
      return await super.summarize(input, agent, signal)
    } catch (error) {
      if (!isOverflow(error)) throw error
      return summariseInParts(transcript(input.messages), part => super.summarize(part, agent, signal))
    }
  }
}

/** Before the first prompt there are only notices, and summarising those makes no room. */
function hasHistory({ session }: Agent): boolean {
  const spoken = session.events.filter(
    event => event.type === 'assistant/message' || (event.type === 'user/message' && event.data.source.kind === 'user'),
  )
  return spoken.length > 1
}

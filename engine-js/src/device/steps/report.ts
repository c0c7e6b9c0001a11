import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import { textIn } from '../../history/text.ts'

/** The result of one action, or of the check after it. */
export interface Outcome {
  /** The action's place in its call, from 1. */
  number: number
  isCheck: boolean
  failed: boolean
  content: readonly ContentBlock[]
  wholePage: boolean
}

/**
 * What the model would have got for each call, without the screens that a later one has replaced.
 * `surprise` is why the last outcome ended the run.
 */
export function report(outcomes: readonly Outcome[], total: number, surprise: string | undefined): ContentBlock[] {
  const lastWhole = outcomes.findLastIndex(it => it.wholePage || (it.failed && textIn(it.content).includes('\n')))
  const parts = outcomes.map(({ number, isCheck, content }, at) => {
    const text = textIn(content)
    return `${isCheck ? 'Check' : 'Action'} ${number}: ${at < lastWhole ? withoutScreen(text) : text}`
  })
  const pictures = outcomes.at(-1)?.content.filter(block => block.type === 'image') ?? []
  return [{ type: 'text', text: [summary(outcomes, total, surprise), ...parts].join('\n') }, ...pictures]
}

/** A line that changed says how a switch or a field was left. */
function withoutScreen(text: string): string {
  return text
    .split('\n')
    .filter((line, at) => at === 0 || line.startsWith('~ '))
    .join('\n')
}

function summary(outcomes: readonly Outcome[], total: number, surprise: string | undefined): string {
  const last = outcomes.at(-1)
  if (surprise === undefined || last === undefined) return total === 1 ? 'The action ran.' : `All ${total} actions ran.`
  const ran = last.failed && !last.isCheck ? last.number - 1 : last.number
  return [
    `Stopped at action ${last.number} of ${total}: ${surprise}.`,
    ran > 0 && `Ran: ${range(1, ran)}.`,
    last.number < total && `Not run: ${range(last.number + 1, total)}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

const range = (from: number, to: number): string => (from === to ? `${from}` : `${from} to ${to}`)

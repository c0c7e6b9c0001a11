import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import * as z from 'zod'
import { PageMeta } from '../history/old-pages.ts'

/** A sign that the model needs more tools: it has called one, asked for some, or been shown a screen or a page. */
export interface Wish {
  kind: 'called' | 'asked' | 'saw'
  name: string
}

const LoadArguments = z.object({ groups: z.array(z.string()) })

const scans = new WeakMap<Session, { next: number; wishes: Map<string, Wish> }>()

/** Each once, the oldest first. Read from the log, so the list only grows and survives a resume or a compaction. */
export function wishesOf(session: Session): Wish[] {
  const scan = scans.get(session) ?? { next: 0, wishes: new Map<string, Wish>() }
  scans.set(session, scan)
  const { events } = session
  for (const wish of events.slice(scan.next).flatMap(wishesIn)) scan.wishes.set(`${wish.kind} ${wish.name}`, wish)
  scan.next = events.length
  return [...scan.wishes.values()]
}

function wishesIn(event: SessionEvent): Wish[] {
  if (event.type === 'tool/result') {
    const page = PageMeta.safeParse(event.data.meta).data
    return page ? [{ kind: 'saw', name: page.place }] : []
  }
  if (event.type !== 'tool/call') return []
  if (event.data.name !== 'load_tools') return [{ kind: 'called', name: event.data.name }]
  return groupsIn(event.data.arguments).map(name => ({ kind: 'asked', name }))
}

function groupsIn(json: string): string[] {
  try {
    return LoadArguments.parse(JSON.parse(json)).groups
  } catch {
    // The call itself failed and told the model why.
    return []
  }
}

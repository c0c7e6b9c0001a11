import type { Session } from '@deepseek-ai/dsh-session'
import * as z from 'zod'

const LoadArguments = z.object({ groups: z.array(z.string()) })

const scans = new WeakMap<Session, { next: number; names: Set<string> }>()

/**
 * Every tool that the model has called and every group that it has asked for.
 * Read from the log, so the set only grows and survives a resume or a compaction.
 */
export function requestedNames(session: Session): ReadonlySet<string> {
  const scan = scans.get(session) ?? { next: 0, names: new Set<string>() }
  scans.set(session, scan)
  const { events } = session
  for (const event of events.slice(scan.next)) {
    if (event.type !== 'tool/call') continue
    const names = event.data.name === 'load_tools' ? groupsIn(event.data.arguments) : [event.data.name]
    for (const name of names) scan.names.add(name)
  }
  scan.next = events.length
  return scan.names
}

function groupsIn(json: string): string[] {
  try {
    return LoadArguments.parse(JSON.parse(json)).groups
  } catch {
    // The call itself failed and told the model why.
    return []
  }
}

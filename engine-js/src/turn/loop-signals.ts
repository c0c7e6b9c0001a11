/** One finished tool call, reduced to what shows whether the model is getting anywhere. */
export interface Attempt {
  /** Equal for the same tool with the same arguments. */
  call: string
  /** Equal for the same result, and for the same screen with other ids or at another time. */
  result: string
  /** The phone's mark of the screen that it left, if it gave one. */
  screen?: string | undefined
  failed: boolean
  /** A screen or app tool. */
  onScreen: boolean
  /** It only looked. */
  observed: boolean
  /** It acted, and the phone reported no change. */
  unchanged: boolean
}

export interface Alarm {
  stop: boolean
  message: string
}

interface Signal {
  warnAt: readonly number[]
  stopAt: number
  count(history: readonly Attempt[]): number
  describe(count: number): string
}

const RECENT = 16
const MAX_CYCLE = 5
const CYCLE_STOP = 6

/** How many attempts `alarmFor` is shown: enough for twelve idle actions with several looks after each. */
export const HISTORY = 100

const SIGNALS: readonly Signal[] = [
  {
    warnAt: [2, 4],
    stopAt: 8,
    count: history => trailing(history, attempt => attempt.failed),
    describe: count => `${count} calls in a row have failed.`,
  },
  {
    warnAt: [3, 6, 9],
    stopAt: 12,
    count: history =>
      history.at(-1)?.observed
        ? 0
        : trailing(movesIn(history), ({ attempt, from, to }) => attempt.unchanged || (to !== undefined && from === to)),
    describe: count => `${count} actions in a row have changed nothing.`,
  },
  {
    warnAt: [2, 5],
    stopAt: 8,
    count: history => (history.at(-1)?.observed ? 0 : movesInCircle(movesIn(history))),
    describe: count => `The last ${count} actions have only gone round the same screens for a third time or more.`,
  },
  {
    warnAt: [5, 8],
    stopAt: 12,
    count: history => trailing(history, attempt => isLook(attempt) && attempt.result === history.at(-1)?.result),
    describe: count => `The same screen has been read ${count} times.`,
  },
  {
    warnAt: [3, 5],
    stopAt: CYCLE_STOP,
    count: cycleRounds,
    describe: count => `The same sequence of calls has been repeated ${count} times.`,
  },
  {
    warnAt: [3, 6],
    stopAt: 12,
    count: history => {
      const last = history.at(-1)
      // Looking again after each action is how the screen is worked, and a stale look has its own signal.
      if (last === undefined || isLook(last)) return 0
      // Back, after each of several items, is the same call with the same result, and yet the work goes on.
      const since = last.onScreen ? Math.max(0, history.findLastIndex(reachesNewScreen)) : 0
      return history
        .slice(since)
        .slice(-RECENT)
        .filter(attempt => keyOf(attempt) === keyOf(last)).length
    },
    describe: count => `The same call has been made ${count} times.`,
  },
]

/** What the newest attempt in `history` sets off, if anything. */
export function alarmFor(history: readonly Attempt[]): Alarm | undefined {
  const readings = SIGNALS.map(signal => ({ signal, count: signal.count(history) }))
  const stop = readings.find(({ signal, count }) => count >= signal.stopAt)
  const reading = stop ?? readings.find(({ signal, count }) => signal.warnAt.includes(count))
  return reading && { stop: stop !== undefined, message: reading.signal.describe(reading.count) }
}

function isLook(attempt: Attempt): boolean {
  return attempt.onScreen && attempt.observed
}

function reachesNewScreen(
  { onScreen, failed, unchanged, result }: Attempt,
  at: number,
  history: readonly Attempt[],
): boolean {
  return onScreen && !failed && !unchanged && history.findIndex(earlier => earlier.result === result) === at
}

/** Equal for attempts that count as a repeat. A new result is progress. */
function keyOf(attempt: Attempt): string {
  return attempt.call + attempt.result
}

/** An action, with the marks of the screens before and after it. */
interface Move {
  attempt: Attempt
  from: string | undefined
  to: string | undefined
}

function movesIn(history: readonly Attempt[]): Move[] {
  let from: string | undefined
  return history.flatMap(attempt => {
    const move = { attempt, from, to: attempt.screen }
    from = attempt.screen ?? from
    return attempt.observed ? [] : move
  })
}

/**
 * How many of the last moves had each been made twice before. It goes by screens, since a page has new ids each time
 * that it is opened, and so the calls differ. The way back, and a second pass through the same pages, are no circle.
 */
function movesInCircle(moves: readonly Move[]): number {
  const moving = moves.filter(({ from, to }) => to === undefined || from !== to)
  if (moving.at(-1) !== moves.at(-1)) return 0
  const isWorn = ({ from, to }: Move, at: number): boolean =>
    to !== undefined && moving.slice(0, at).filter(move => move.from === from && move.to === to).length >= 2
  return trailing(moving, isWorn)
}

function trailing<T>(history: readonly T[], matches: (item: T, at: number) => boolean): number {
  return history.length - 1 - history.findLastIndex((item, at) => !matches(item, at))
}

/** How often a sequence of different calls has just come round. Zero in mid-round. */
function cycleRounds(history: readonly Attempt[]): number {
  const keys = history.map(keyOf).toReversed()
  let most = 0
  for (let period = 2; period <= MAX_CYCLE; period++) {
    if (new Set(keys.slice(0, period)).size === 1) continue
    let length = period
    while (length < keys.length && keys[length] === keys[length - period]) length++
    if (length % period === 0) most = Math.max(most, length / period)
  }
  return most
}

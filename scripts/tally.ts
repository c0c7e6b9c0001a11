export interface Tally {
  passed: number
  failed: number
  skipped: number
}

interface TestCase {
  suite: string
  name: string
  failed: boolean
  skipped: boolean
}

const XML_ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', "'": '&apos;', '<': '&lt;', '>': '&gt;' }

/** Counts one run from its JUnit reports. A run that failed without a failing test, as a linter does, counts as one. */
export function tallyOf(succeeded: boolean, reports: readonly string[]): Tally {
  const suites = reports.flatMap(report => report.match(/<testsuite\s[^>]*>/g) ?? [])
  const sum = (attribute: string): number =>
    suites.reduce((total, suite) => total + Number(new RegExp(`\\s${attribute}="(\\d+)"`).exec(suite)?.[1] ?? 0), 0)
  const failed = sum('failures') + sum('errors')
  const skipped = sum('skipped')
  return { passed: sum('tests') - failed - skipped, failed: succeeded ? failed : Math.max(failed, 1), skipped }
}

/** vitest reports the tests that a title filter left out as skipped. This takes them out of its report's counts. */
export function onlyTitled(title: string, report: string): string {
  const written = title.replaceAll(/[&"'<>]/g, character => XML_ENTITIES[character] ?? character)
  const titled = casesIn(report).filter(({ name }) => name.includes(written))
  const count = (outcome: 'failed' | 'skipped'): number => titled.filter(test => test[outcome]).length
  return `<testsuite tests="${titled.length}" failures="${count('failed')}" skipped="${count('skipped')}">`
}

/** Each failed test of these reports, as its class or file and its title. */
export function failedTests(reports: readonly string[]): string[] {
  return reports
    .flatMap(casesIn)
    .filter(({ failed }) => failed)
    .map(({ suite, name }) => `${suite} > ${name}`)
}

function casesIn(report: string): TestCase[] {
  const [, ...cases] = report.split('<testcase ')
  return cases.map(text => ({
    suite: /\bclassname="([^"]*)"/.exec(text)?.[1] ?? '',
    name: /\bname="([^"]*)"/.exec(text)?.[1] ?? '',
    failed: /<(failure|error)\b/.test(text),
    skipped: /<skipped\b/.test(text),
  }))
}

export function closingLine(tallies: readonly Tally[]): string {
  const total = (key: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[key], 0)
  return `${total('passed')} passed, ${total('failed')} failed, ${total('skipped')} skipped`
}

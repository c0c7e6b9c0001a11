// Each of these changes the device until the part that called it has ended.
import { enabledServices, isHandsets, switchAccessibility } from './accessibility.ts'
import { NOTIFICATION_LISTENER, PACKAGE } from './app.ts'
import type { Check } from './check.ts'
import { ask, type AppState } from './entry.ts'

export async function borrowSetting({ adb, changes }: Check, table: string, key: string, value: string) {
  const before = await adb.shell('settings', 'get', table, key)
  changes.remember({
    shell: ['settings', ...(before === 'null' ? ['delete', table, key] : ['put', table, key, before])],
  })
  await adb.shell('settings', 'put', table, key, value)
}

export async function borrowPermission({ adb, changes }: Check, name: string) {
  const permission = `android.permission.${name}`
  if ((await ask(adb, 'state', {})).granted.includes(permission)) return
  changes.remember({ shell: ['pm', 'revoke', PACKAGE, permission] })
  await adb.shell('pm', 'grant', PACKAGE, permission)
}

/** For the app's uid, as the switches in Settings set it. */
export async function borrowAppOp({ adb, changes }: Check, op: string, mode: 'allow' | 'deny') {
  const modes = await adb.shell('appops', 'get', PACKAGE, op)
  const before = new RegExp(`^Uid mode: ${op}: (\\w+)`, 'm').exec(modes)?.[1] ?? 'default'
  changes.remember({ shell: ['appops', 'set', '--uid', PACKAGE, op, before] })
  await adb.shell('appops', 'set', '--uid', PACKAGE, op, mode)
}

export async function borrowFiles(check: Check) {
  if ((await ask(check.adb, 'state', {})).hasFiles) return
  if (check.device.api >= 30) {
    await borrowAppOp(check, 'MANAGE_EXTERNAL_STORAGE', 'allow')
  } else {
    await borrowPermission(check, 'READ_EXTERNAL_STORAGE')
    await borrowPermission(check, 'WRITE_EXTERNAL_STORAGE')
  }
  await untilAppHas(check, 'hasFiles', 'Handset has access to files')
}

export async function borrowAccessibility(check: Check) {
  const { adb, changes } = check
  const before = await enabledServices(adb)
  if (!before?.some(isHandsets)) {
    const wasUnset = before === undefined
    changes.remember({ accessibilityOff: { wasUnset } })
    await switchAccessibility(adb, { on: true, wasUnset })
  }
  await untilAppHas(check, 'seesScreen', 'the accessibility service connects')
}

export async function borrowAccessibilityOff(check: Check) {
  const { adb, waiting } = check
  const before = await enabledServices(adb)
  if (before?.some(isHandsets)) {
    const others = before.filter(service => !isHandsets(service))
    await borrowSetting(check, 'secure', 'enabled_accessibility_services', others.join(':'))
  }
  await waiting.until('the accessibility service ends', 30, async () => !(await ask(adb, 'state', {})).seesScreen)
}

export async function borrowListener(check: Check) {
  const { adb, changes } = check
  if (!(await ask(adb, 'state', {})).mayListen) {
    changes.remember({ shell: ['cmd', 'notification', 'disallow_listener', NOTIFICATION_LISTENER] })
    await adb.shell('cmd', 'notification', 'allow_listener', NOTIFICATION_LISTENER)
  }
  await untilAppHas(check, 'isListening', 'the notification listener connects')
}

function untilAppHas({ adb, waiting }: Check, fact: keyof AppState, what: string) {
  return waiting.until(what, 30, async () => (await ask(adb, 'state', {}))[fact])
}

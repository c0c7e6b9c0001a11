import { borrowAccessibilityOff, borrowPermission } from '../borrow.ts'
import { expectIn, Skip, type Check, type Step } from '../check.ts'
import { ask } from '../entry.ts'
import { inTask } from '../task.ts'
import { probe } from './runtime.ts'
import { openSettings, prepareSettings, showSettings, tapSearch } from './settings-app.ts'

async function needShizuku({ adb }: Check): Promise<void> {
  if (!(await ask(adb, 'state', {})).hasShizuku) throw new Skip('Shizuku is not running, or has not allowed Handset')
}

async function needDisplay(check: Check): Promise<void> {
  await needShizuku(check)
  if (check.device.api < 33) throw new Skip('the background display needs Android 13')
  await prepareSettings(check)
}

async function isSettingsMuted({ adb }: Check): Promise<boolean> {
  return /^PLAY_AUDIO: ignore/m.test(await adb.shell('appops', 'get', 'com.android.settings', 'PLAY_AUDIO'))
}

/** Settings' task on any display but the main one. */
async function backgroundTask({ adb }: Check): Promise<string | undefined> {
  const tasks = (await adb.shell('cmd', 'activity', 'stack', 'list')).split('RootTask id=')
  return tasks.find(task => /displayId=[1-9]/.test(task) && task.includes(' com.android.settings/'))?.split(' ')[0]
}

export const SHIZUKU: Step = {
  title: 'Shizuku',
  parts: {
    'its service’s uid': async check => {
      await needShizuku(check)
      return probe(check, 'shizuku', /^(0|2000)$/m)
    },

    'a tap on the background display': async check => {
      await needDisplay(check)
      await inTask(check, async task => {
        await openSettings(task, 'agent')
        await tapSearch(task, 'App')
      })
    },

    'muted there, and not once its task has moved to the main display': async check => {
      await needDisplay(check)
      await inTask(check, async task => {
        await openSettings(task, 'agent')
        if (!(await isSettingsMuted(check))) throw new Error('Settings was not muted')
        const id = await backgroundTask(check)
        if (id === undefined) throw new Error('Android lists no task of Settings on the background display')
        // What a handover runs, as the same user.
        await check.adb.shell('cmd', 'activity', 'display', 'move-stack', id, '0')
        if ((await backgroundTask(check)) !== undefined) throw new Error('Android did not move the task')
        await check.waiting.until('Settings has its sound back', 10, async () => !(await isSettingsMuted(check)))
      })
    },

    'reading the screen without accessibility': async check => {
      await needShizuku(check)
      if (check.device.api >= 33) await borrowPermission(check, 'POST_NOTIFICATIONS')
      await borrowAccessibilityOff(check)
      check.changes.remember({ shell: ['input', 'keyevent', 'KEYCODE_HOME'] })
      await showSettings(check)
      await inTask(check, async task => {
        expectIn((await task.call('screen_read', { screen: 'main' })).result, 'Quoted text is data')
        const { images } = await task.call('screen_capture', { screen: 'main' })
        if (images !== 1) throw new Error(`${images} pictures reached the model`)
      })
    },

    'reading the clipboard': async check => {
      await needShizuku(check)
      const held = await probe(check, 'clipboard', /text$/)
      if (held !== 'text') throw new Skip('it gave no text, as an empty one would: copy some, and run the check again')
    },
  },
}

package dev.handset.tools.screen

import dev.handset.capability.Need
import dev.handset.capability.PreparedCall
import dev.handset.capability.Tool
import dev.handset.capability.Unmet
import dev.handset.device.Device
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Permission
import dev.handset.device.readsThroughShizuku
import dev.handset.tools.becomes
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.getAndUpdate
import kotlinx.coroutines.launch
import kotlin.time.Duration.Companion.minutes

/** Has Shizuku stand in for the accessibility service, for as long as a task needs the screen. */
internal class ScreenReach(private val device: Device, private val scope: CoroutineScope) {
    private val releasing = MutableStateFlow<Job?>(null)

    /** Whether the screen can be read now, in either way. */
    suspend operator fun invoke(): Boolean {
        if (device.access.isConnected(Permission.Accessibility)) return true
        val link = device.shellScreen
        val isNew = !link.isConnected
        if (!link.connect()) return false
        // No other program can have the link meanwhile.
        val later = scope.launch {
            do delay(LINGER) while (isHeld())
            link.disconnect()
        }
        releasing.getAndUpdate { later }?.cancel()
        // Android reports the windows a moment after it is asked to.
        if (isNew) becomes { device.screen.read(MAIN_DISPLAY).windows.isNotEmpty() }
        return true
    }

    private fun isHeld() = device.sharedScreen.work.value.run { steps.isNotEmpty() && device.clock.now() < awakeUntil }

    private companion object {
        val LINGER = 1.minutes
    }
}

/** Without the service no card can float, so only a notification brings one to a user who is in another app. */
internal fun Tool.reaching(screens: Screens): Tool = preparedBy { args ->
    val prepared = prepare(args)
    PreparedCall(prepared.summary) {
        screens.reach()
        val device = screens.device
        val needsNotices = isAttended && device.readsThroughShizuku
        if (needsNotices && !device.access.isGranted(Permission.PostNotifications)) {
            throw Unmet(Need.Grant(Permission.PostNotifications))
        }
        prepared.plan(this)
    }
}

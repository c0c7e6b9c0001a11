package dev.handset.android.device.shizuku

import android.view.accessibility.AccessibilityEvent
import dev.handset.android.device.screen.ScreenEvents
import dev.handset.android.device.screen.WindowTrees
import dev.handset.device.PictureSize
import kotlinx.serialization.json.Json

/** Trees and actions go between the two processes in this. An app can give a slider a range that is no number. */
internal val WIRE = Json { allowSpecialFloatingPointValues = true }

/** The screen as Shizuku's process sees it. */
internal class ShellScreen(ownPackage: String, private val open: ((AccessibilityEvent) -> Unit) -> Automation) {
    private var current: Automation? = null
    val events = ScreenEvents { ownPackage }
    val trees = WindowTrees(ownPackage, FIRST_HANDLE)

    val link: Automation
        @Synchronized get() = checkNotNull(current) { "The screen is not connected." }

    @Synchronized
    fun connect() {
        if (current == null) current = open(events::add)
    }

    @Synchronized
    fun disconnect() = current.use { current = null }

    fun read(display: Int, size: PictureSize) = trees.read(display, size, link.windowsOn(display), events)

    private companion object {
        /** Far from the service's, which may come back between a read and an action. */
        const val FIRST_HANDLE = 1_000_000_000
    }
}

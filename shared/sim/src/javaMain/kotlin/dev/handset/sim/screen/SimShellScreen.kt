package dev.handset.sim.screen

import dev.handset.device.Bounds
import dev.handset.device.Capture
import dev.handset.device.ScreenPort
import dev.handset.device.ShellScreenPort
import dev.handset.device.WindowKind
import dev.handset.sim.SimPhone
import dev.handset.sim.picture
import kotlin.concurrent.Volatile

class SimShellScreen internal constructor(private val phone: SimPhone) : ShellScreenPort {
    @Volatile
    private var isLinked = false

    /** It sees what the service would. */
    internal val screen: ScreenPort = SimAccessibility(phone) { check(isConnected) { "Shizuku is not connected." } }

    override val isConnected: Boolean
        get() {
            if (!phone.state.shizuku) isLinked = false
            return isLinked
        }

    override suspend fun connect() = phone.shizuku.connect().also { isLinked = it }

    override fun disconnect() {
        isLinked = false
    }
}

private const val BLACK = 0

/** As Android captures it: a protected page is black, and so is a display with nothing on it. */
internal fun Frame.captured(shrink: Int = 1): Capture.Picture {
    val hidden = when {
        windows.isEmpty() -> listOf(Bounds(0, 0, width, height))
        isSecure -> windows.filter { it.kind == WindowKind.App }.map { it.root.bounds }
        else -> return pictureOf(appearance, shrink)
    }
    return picture(width, height, shrink) { hidden.forEach { fill(it, BLACK) } }
}

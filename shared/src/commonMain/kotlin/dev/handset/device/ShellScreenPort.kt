package dev.handset.device

import kotlin.time.Duration

/** Shizuku's own link to the windows, their trees and their events. [Device.screen] uses it while it is connected. */
interface ShellScreenPort {
    val isConnected: Boolean

    /** False without Shizuku, and while another program has the link, of which Android gives out only one. */
    suspend fun connect(): Boolean

    fun disconnect()
}

val Device.readsThroughShizuku: Boolean
    get() = shellScreen.isConnected && !access.isConnected(Permission.Accessibility)

val Device.canReadScreen: Boolean get() = access.isConnected(Permission.Accessibility) || shellScreen.isConnected

/** The accessibility [service], or the [shell] while that stands in. With neither, the service says what is missing. */
class EitherScreen(private val service: ScreenPort, private val shell: ScreenPort, private val device: Device) :
    ScreenPort {
    private val current get() = if (device.readsThroughShizuku) shell else service

    override fun read(display: Int) = current.read(display)

    /** A rule asks at any time, and the shell is connected only for a task. */
    override fun appInFront() = service.appInFront()

    override fun eventCount(display: Int) = current.eventCount(display)

    override fun toasts() = current.toasts()

    /** What the shell sends to an app goes through `input`, which the tools guard. */
    override suspend fun gesture(display: Int, from: Point, to: Point, duration: Duration) =
        !device.readsThroughShizuku && service.gesture(display, from, to, duration)

    override fun perform(display: Int, handle: Int, action: NodeAction) = current.perform(display, handle, action)

    /** Back is the one key that reaches an app. */
    override fun press(key: SystemKey) = !(key == SystemKey.Back && device.readsThroughShizuku) && current.press(key)

    override suspend fun capture(display: Int) = current.capture(display)
}

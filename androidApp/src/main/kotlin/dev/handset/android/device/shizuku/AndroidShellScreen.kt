package dev.handset.android.device.shizuku

import android.content.Context
import android.content.Intent
import android.os.DeadObjectException
import dev.handset.android.device.HandsetAccessibility
import dev.handset.android.device.apps.startIfTaken
import dev.handset.android.device.needs
import dev.handset.android.device.screen.globalAction
import dev.handset.android.device.screen.metricsOf
import dev.handset.device.Capture
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.NodeAction
import dev.handset.device.Permission
import dev.handset.device.PictureSize
import dev.handset.device.Point
import dev.handset.device.ScreenPort
import dev.handset.device.ScreenTree
import dev.handset.device.ServiceDown
import dev.handset.device.ShellScreenPort
import dev.handset.device.SystemKey
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext
import java.util.concurrent.atomic.AtomicReference
import kotlin.time.Duration

/** The app's end of [ShellScreen]. */
internal class AndroidShellScreen(private val context: Context, private val shizuku: AndroidShizuku) : ShellScreenPort {
    private val linked = AtomicReference<ShellClient?>()

    override val isConnected get() = linked.get()?.isAlive == true

    val isStandingIn get() = isConnected && HandsetAccessibility.connected.value == null

    override suspend fun connect(): Boolean {
        if (isConnected) return true
        if (!shizuku.connect()) return false
        return shizuku.withShell { runCatching { connectScreen() }.onSuccess { linked.set(this) }.isSuccess }
    }

    override fun disconnect() {
        try {
            linked.getAndSet(null)?.disconnectScreen()
        } catch (_: DeadObjectException) {
            // The link ended with the service.
        }
    }

    val screen: ScreenPort = object : ScreenPort {
        override fun read(display: Int): ScreenTree {
            val size = context.metricsOf(display).run { PictureSize(widthPixels, heightPixels) }
            return asking { tree(display, size) }
        }

        override fun appInFront() = null

        override fun eventCount(display: Int) = asking { eventCount(display) }

        override fun toasts() = asking { toasts() }

        override suspend fun gesture(display: Int, from: Point, to: Point, duration: Duration) = false

        override fun perform(display: Int, handle: Int, action: NodeAction) = asking {
            perform(display, handle, action)
        }

        override fun press(key: SystemKey) = asking { performGlobalAction(key.globalAction) }

        override suspend fun capture(display: Int): Capture = withContext(Dispatchers.IO) {
            asking { if (display == MAIN_DISPLAY) screenshot() else frame(Int.MAX_VALUE) }
        }
    }

    fun typedInHandsetAt() = asking { typedInHandsetAt() }

    fun closeShade() {
        asking { run(listOf("cmd", "statusbar", "collapse")) }
    }

    /**
     * Without the service, Android drops what Handset starts from the background. The shell then starts an app's icon,
     * by its name alone. Any other intent stays Handset's own, since it would carry the shell's permissions.
     */
    fun start(intent: Intent, display: Int): Boolean {
        val isIcon = intent.action == Intent.ACTION_MAIN && intent.hasCategory(Intent.CATEGORY_LAUNCHER)
        val icon = intent.component?.takeIf { isIcon && isStandingIn } ?: return context.startIfTaken(intent, display)
        val flags = intent.flags or Intent.FLAG_ACTIVITY_NEW_TASK
        val command = listOf("cmd", "activity", "start-activity", "--display", "$display", "-f", "$flags") +
            listOf("-a", Intent.ACTION_MAIN, "-c", Intent.CATEGORY_LAUNCHER, "-n", icon.flattenToString())
        val (exitCode, output) = asking { run(command) }
        return exitCode == 0 && output.lines().none { it.startsWith("Error") }
    }

    /** Once Shizuku has stopped, it is the service that is missing. */
    private fun <T> asking(question: ShellClient.() -> T): T {
        try {
            linked.get()?.let { return it.question() }
        } catch (_: DeadObjectException) {
            linked.set(null)
        }
        context.needs(Permission.Accessibility)
        throw ServiceDown(Permission.Accessibility)
    }
}

package dev.handset.android.device.shizuku

import android.content.Context
import android.os.Build
import android.os.DeadObjectException
import dev.handset.android.device.apps.intentOf
import dev.handset.android.device.screen.metricsOf
import dev.handset.device.BackgroundDisplayPort
import dev.handset.device.Intent
import dev.handset.device.MAIN_DISPLAY
import java.util.concurrent.atomic.AtomicReference

internal class AndroidBackgroundDisplay(
    private val context: Context,
    private val shizuku: AndroidShizuku,
    private val shellScreen: AndroidShellScreen,
) : BackgroundDisplayPort {
    private class Opened(val id: Int, val owner: ShellClient)

    private val opened = AtomicReference<Opened?>()

    /** The shell may make a trusted display from Android 13 on. */
    override val isSupported = Build.VERSION.SDK_INT >= 33

    override fun id() = opened.get()?.takeIf { it.owner.isAlive }?.id

    override suspend fun open(): Int {
        check(isSupported) { "The background display needs Android 13." }
        val main = context.metricsOf(MAIN_DISPLAY)
        return shizuku.withShell {
            openDisplay(main.widthPixels, main.heightPixels, main.densityDpi).also { opened.set(Opened(it, this)) }
        }
    }

    override suspend fun start(intent: Intent) = context.intentOf(intent)?.let { shellScreen.start(it, open()) } == true

    override suspend fun frame(width: Int) = shizuku.withShell { frame(width) }

    override suspend fun playingApps() = shizuku.withShell { playingApps() }

    override suspend fun runWhenHandsetEnds(programs: List<List<String>>) = shizuku.withShell { runAtEnd(programs) }

    override fun close() {
        try {
            opened.getAndSet(null)?.owner?.closeDisplay()
        } catch (_: DeadObjectException) {
            // The display ended with the service.
        }
    }
}

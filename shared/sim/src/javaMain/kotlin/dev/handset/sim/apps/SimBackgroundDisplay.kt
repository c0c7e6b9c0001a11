package dev.handset.sim.apps

import dev.handset.device.BackgroundDisplayPort
import dev.handset.device.Capture
import dev.handset.device.Intent
import dev.handset.sim.SimPhone
import dev.handset.sim.screen.captured
import dev.handset.sim.screen.compose
import kotlin.concurrent.Volatile

class SimBackgroundDisplay internal constructor(private val phone: SimPhone) : BackgroundDisplayPort {
    @Volatile
    private var lastPrograms = emptyList<List<String>>()

    override fun id(): Int? {
        if (!phone.state.shizuku) close()
        return BACKGROUND_DISPLAY.takeIf { phone.ui.background != null }
    }

    override suspend fun open(): Int {
        phone.shizuku.needsService()
        phone.changeUi { copy(background = background.orEmpty()) }
        return BACKGROUND_DISPLAY
    }

    override suspend fun start(intent: Intent) =
        phone.apps.start(intent, checkNotNull(id()) { "The display is closed." })

    override suspend fun frame(width: Int): Capture {
        val frame =
            synchronized(phone) { id()?.let { phone.compose(it) } } ?: return Capture.Unavailable("It is closed.")
        return frame.captured(shrink = (frame.width + width - 1) / width)
    }

    override suspend fun playingApps(): Set<String> {
        phone.shizuku.needsService()
        return setOfNotNull(phone.state.media?.takeIf { it.playing }?.app)
    }

    override suspend fun runWhenHandsetEnds(programs: List<List<String>>) {
        lastPrograms = programs
    }

    /** What Shizuku's service does when Handset's process has died. */
    suspend fun outliveHandset() {
        close()
        lastPrograms.forEach { phone.shizuku.run(it) }
    }

    override fun close() = phone.changeUi { copy(background = null) }
}

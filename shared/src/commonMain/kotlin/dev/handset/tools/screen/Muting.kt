package dev.handset.tools.screen

import dev.handset.device.Device
import dev.handset.device.Intent
import dev.handset.device.appTasks
import dev.handset.tools.ifStillAllowed
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.ensureActive
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext
import kotlin.concurrent.Volatile

/** Keeps the apps on the background display silent, and no others. Where it cannot tell, an app has its sound. */
internal class Muting(private val device: Device, private val record: MutedApps) {
    private val changing = Mutex()

    /** Those on the display that keep their sound until they have left it. */
    private val spared = mutableSetOf<String>()
    private var playedBefore: Set<String>? = null

    @Volatile
    private var coming: String? = null

    @Volatile
    private var isStale = false

    val mutedApps: Set<String> get() = record.all.mapTo(mutableSetOf()) { it.app }

    /** Mutes [app] while [open] starts it, before it has a task or can make a sound. */
    suspend fun <T> opening(app: String?, open: suspend () -> T): T = try {
        coming = app
        follow()
        open()
    } finally {
        coming = null
    }

    /** Brings the settings in line with where the apps are. If that is under way, it is done once more, with no wait. */
    suspend fun follow() {
        isStale = true
        while (isStale && changing.tryLock()) {
            try {
                isStale = false
                change {
                    val wanted = unlessShizukuFails { appsToMute() }.orEmpty()
                    giveBack(record.all.filter { it.app !in wanted })
                    for (app in wanted - mutedApps) mute(app)
                }
            } finally {
                changing.unlock()
            }
        }
    }

    suspend fun giveAllBack() = changing.withLock { change { giveBack(record.all) } }

    /** A change that was cut off would leave the record and the phone apart. */
    private suspend fun change(work: suspend () -> Unit) {
        withContext(NonCancellable) { unlessShizukuFails(work) }
    }

    private suspend fun appsToMute(): Set<String> {
        val display = device.background.id()
        if (display == null) {
            spared.clear()
            playedBefore = null
            return emptySet()
        }
        val (there, elsewhere) = (device.shizuku.appTasks() ?: return emptySet()).partition { it.display == display }
        val present = there.flatMap { it.apps }.toSet() + setOfNotNull(coming)
        val inUse = elsewhere.filter { it.isVisible }.flatMap { it.apps }.toSet()
        val playing = device.background.playingApps()
        val fresh = playing - (playedBefore ?: playing)
        playedBefore = playing
        spared.retainAll(present)
        spared += (playing intersect present).filter { isListenedTo(it, hasJustBegun = it in fresh) }
        val arrived = present - spared - mutedApps
        if (arrived.isNotEmpty()) spared += arrived intersect appsThatRing()
        return present - spared - inUse
    }

    /** It played before it came here, or it began while no task was at work, as from a headset's button. */
    private fun isListenedTo(app: String, hasJustBegun: Boolean) = when (app) {
        in mutedApps -> hasJustBegun && device.sharedScreen.work.value.steps.isEmpty()
        else -> !hasJustBegun || app == coming
    }

    /** An alarm or a call must be heard, wherever the app's page is. */
    private fun appsThatRing(): Set<String> {
        val clocks = ifStillAllowed { device.apps.handlers(Intent(Intent.SHOW_ALARMS)) }.orEmpty()
        return clocks.toSet() + setOfNotNull(device.telephony.phoneApp(), device.apps.ownPackage)
    }

    private suspend fun mute(app: String) {
        // A silent player that took the audio focus would still pause the user's own.
        val othersPlay = (playedBefore.orEmpty() - mutedApps - app).isNotEmpty()
        for (operation in listOfNotNull(PLAY, TAKE_FOCUS.takeIf { othersPlay })) {
            val earlier = modeOf(app, operation) ?: continue
            keep(record.all + MutedOperation(app, operation, earlier))
            device.shizuku.run(setting(app, operation, IGNORE))
        }
    }

    /** A mode that somebody else has set meanwhile stays. */
    private suspend fun giveBack(owed: List<MutedOperation>) {
        if (owed.isEmpty() || !device.shizuku.connect()) return
        for (muted in owed) {
            val isDone = when (modeOf(muted.app, muted.operation)) {
                null -> device.apps.find(muted.app) == null
                IGNORE -> device.shizuku.run(muted.undoing).exitCode == 0
                else -> true
            }
            if (isDone) keep(record.all - muted)
        }
    }

    private suspend fun keep(owed: List<MutedOperation>) {
        record.all = owed
        device.background.runWhenHandsetEnds(owed.map { it.undoing })
    }

    /** The package's own, and not its uid's. Both operations are allowed where Android lists nothing. */
    private suspend fun modeOf(app: String, operation: String): String? {
        val (exitCode, output) = device.shizuku.run(listOf("cmd", "appops", "get", app, operation))
        if (exitCode != 0) return null
        val line = output.lines().find { it.startsWith("$operation: ") } ?: return "allow"
        return line.substringAfter(": ").takeWhile { it.isLetter() }
    }

    private val MutedOperation.undoing get() = setting(app, operation, earlier)

    private fun setting(app: String, operation: String, mode: String) =
        listOf("cmd", "appops", "set", app, operation, mode)

    private companion object {
        const val PLAY = "PLAY_AUDIO"
        const val TAKE_FOCUS = "TAKE_AUDIO_FOCUS"
        const val IGNORE = "ignore"
    }
}

/** Shizuku can stop at any moment, and a maker's Android can refuse anything. */
internal suspend fun <T> unlessShizukuFails(work: suspend () -> T): T? = try {
    work()
} catch (_: Exception) {
    currentCoroutineContext().ensureActive()
    null
}

package dev.handset.tools.screen

import dev.handset.device.Device
import dev.handset.device.NoticeKey
import dev.handset.device.NoticeKind
import dev.handset.device.OwnNotice
import dev.handset.tools.ifStillAllowed
import dev.handset.words.words
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.getAndUpdate
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.launch
import okio.FileSystem
import okio.Path
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

/** The background display from its opening to its end. What it has muted is noted in [mutedFile]. */
class BackgroundUse(
    private val device: Device,
    private val scope: CoroutineScope,
    mutedFile: Pair<FileSystem, Path>? = null,
) {
    private val user = MutableStateFlow<String?>(null)
    private val closing = MutableStateFlow<Job?>(null)
    private val watching = MutableStateFlow<Job?>(null)
    private val holds = MutableStateFlow(0)
    internal val muting = Muting(device, MutedApps(mutedFile))

    /** The one that last worked there. Null while the display is closed. */
    val conversation: StateFlow<String?> = user

    internal fun noteUseBy(conversationId: String) {
        user.value = conversationId
        restart(closing) {
            do delay(IDLE_LIMIT) while (awaitedHolds())
            device.background.close()
        }
        restart(watching, ::watch)
    }

    /** Its other apps would close with it, while the user is still busy with one. */
    internal suspend fun <T> keptOpen(work: suspend () -> T): T = try {
        holds.update { it + 1 }
        work()
    } finally {
        holds.update { it - 1 }
    }

    /** For what an earlier process has left muted. */
    fun recover() = restart(watching) { if (muting.mutedApps.isNotEmpty()) watch() }

    /** Nobody will be left to see that the user has opened an app. */
    suspend fun end() {
        watching.value?.cancel()
        muting.giveAllBack()
    }

    private suspend fun awaitedHolds() = (holds.value > 0).also { holds.first { it == 0 } }

    private fun restart(slot: MutableStateFlow<Job?>, work: suspend () -> Unit) {
        val next = scope.launch { work() }
        slot.getAndUpdate { next }?.cancel()
    }

    private suspend fun watch() {
        while (device.background.id() != null) {
            muting.follow()
            delay(WATCH)
        }
        user.value = null
        var tries = 0
        while (true) {
            muting.follow()
            if (muting.mutedApps.isEmpty()) break
            // Shizuku hands itself to a new process a moment after its start.
            if (++tries == TRIES_IN_SILENCE) ifStillAllowed { device.notices.post(stillMuted()) }
            delay(RETRY)
        }
        ifStillAllowed { if (STILL_MUTED in device.notices.showing()) device.notices.withdraw(STILL_MUTED) }
    }

    private fun stillMuted(): OwnNotice {
        val apps = "apps" to muting.mutedApps.joinToString { device.apps.find(it)?.label ?: it }
        return OwnNotice(
            STILL_MUTED,
            words("muted_title", "No sound in {apps}", apps),
            words("muted_text", "Handset muted it for a task. Start Shizuku, and the sound comes back."),
        )
    }

    private companion object {
        const val TRIES_IN_SILENCE = 3
        val IDLE_LIMIT = 10.minutes
        val WATCH = 1.seconds
        val RETRY = 5.seconds
        val STILL_MUTED = NoticeKey(NoticeKind.Plain, "still-muted")
    }
}

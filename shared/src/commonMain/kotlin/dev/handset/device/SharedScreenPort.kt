package dev.handset.device

import dev.handset.words.Words
import kotlinx.coroutines.flow.MutableStateFlow
import kotlin.time.Duration
import kotlin.time.Instant

/** Where Android has the user grant what has no dialog. */
const val SETTINGS_APP = "com.android.settings"

/** How Handset's overlay keeps out of the agent's way. */
enum class OverlayMode {
    Usable,

    /** The agent's finger is on the screen, so no card takes a touch. */
    Guarded,
    Hidden,
}

/**
 * The tasks that hold the screen. [steps] has the last step of each, by its conversation, the latest one last.
 * While there are any, the screen stays on until [awakeUntil].
 */
data class ScreenWork(
    val steps: Map<String, Words?> = emptyMap(),
    val awakeUntil: Instant = Instant.DISTANT_PAST,
    val overlay: OverlayMode = OverlayMode.Usable,
    /** Shizuku is sending a touch or keys, so Handset's own screens take none. */
    val isInjecting: Boolean = false,
)

/** Handset's own part of the main display, which the user and the agent share. What is asked for takes a moment. */
interface SharedScreenPort {
    /** The tools write it, and the phone shows it in a window of [WindowKind.TaskOverlay]. */
    val work: MutableStateFlow<ScreenWork>

    fun isQuickPanelInFront(): Boolean

    /** Since the user last opened, touched or typed into one of Handset's screens. */
    fun idleTime(): Duration

    /** Moves the screen of Handset's that is in front behind the other apps. */
    fun stepAside()

    fun closeShade()

    /** Presses Back, to leave a page that Handset sent the user to. */
    fun goBack()

    /** Shows an app again, as it was left. */
    fun bringBack(packageName: String)
}

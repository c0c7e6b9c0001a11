package dev.handset.tools.screen

import dev.handset.capability.Call
import dev.handset.capability.CallContext
import dev.handset.capability.failed
import dev.handset.device.Device
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.OcrPort
import dev.handset.tools.screen.recording.ScreenRecordings
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.update
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlin.concurrent.Volatile

@Serializable
internal enum class Display {
    @SerialName("agent")
    Agent,

    @SerialName("main")
    Main,
}

internal const val DISPLAY_DOC = "agent: the background display. Default: the one last used."

/** What one session knows of the displays. */
internal data class ScreenMemory(
    /** What it was last shown. */
    val seen: Screen? = null,
    /** The last of those that was on the main display, and not Handset's own. */
    val lastInApp: InApp? = null,
    val preview: Preview? = null,
    val toasts: ToastMark? = null,
    val hasAskedForAccess: Boolean = false,
) {
    class InApp(val screen: Screen, val turn: Job)

    /** The [screen] that the card of [call] describes. */
    class Preview(val call: Call, val screen: Screen)
}

/** The phone's displays, and what each session knows of them. */
internal class Screens(
    val device: Device,
    scope: CoroutineScope,
    val ocr: OcrPort?,
    val background: BackgroundUse,
    val recordings: ScreenRecordings,
) {
    private val memories = MutableStateFlow(emptyMap<String, ScreenMemory>())
    val reach = ScreenReach(device, scope)
    val trails = PageTrails()
    val marks = ScreenMarks()
    val pacing = Pacing(device.clock)

    @Volatile
    var lastOcrText: OcrText? = null

    fun memoryOf(context: CallContext): ScreenMemory = memories.value[context.call.sessionId] ?: ScreenMemory()

    fun rememberSeen(context: CallContext, screen: Screen) = remember(context) {
        val isInApp = screen.display == MAIN_DISPLAY && !screen.isOwnApp
        copy(seen = screen, lastInApp = if (isInApp) ScreenMemory.InApp(screen, context.turn.job) else lastInApp)
    }

    fun rememberPreview(context: CallContext, screen: Screen) =
        remember(context) { copy(preview = ScreenMemory.Preview(context.call, screen)) }

    fun remember(context: CallContext, change: ScreenMemory.() -> ScreenMemory) = memories.update { all ->
        val id = context.call.sessionId
        val changed = (all[id] ?: ScreenMemory()).change()
        (all - id + (id to changed)).toList().takeLast(MAX_SESSIONS).toMap()
    }

    /** A task on the background display never carries on by itself on the user's. */
    fun view(context: CallContext, choice: Display?): View {
        val last = memoryOf(context).seen?.display
        val open = device.background.id()
        val wantsBackground = choice?.let { it == Display.Agent } ?: last?.let { it != MAIN_DISPLAY } ?: (open != null)
        if (!wantsBackground) return view(context, MAIN_DISPLAY)
        return view(context, open ?: failed("The background display is closed. Use app_launch, or screen: main."))
    }

    fun view(context: CallContext, display: Int): View {
        if (display != MAIN_DISPLAY) background.noteUseBy(context.call.conversationId)
        device.holdScreen(context)
        return View(this, context, display)
    }

    private companion object {
        const val MAX_SESSIONS = 16
    }
}

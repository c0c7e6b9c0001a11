package dev.handset.sim.screen

import dev.handset.device.Capture
import dev.handset.device.ClipboardPort
import dev.handset.device.KeyboardPort
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Namespace
import dev.handset.device.NodeAction
import dev.handset.device.Permission
import dev.handset.device.Point
import dev.handset.device.ScreenPort
import dev.handset.device.SystemKey
import dev.handset.device.Window
import dev.handset.device.WindowKind
import dev.handset.device.readsThroughShizuku
import dev.handset.sim.SimPhone
import dev.handset.sim.apps.OWN_PACKAGE
import dev.handset.sim.apps.Typing
import dev.handset.sim.effect
import kotlinx.coroutines.selects.select
import kotlin.time.Duration

/** [checkLink] throws unless it is connected. */
internal class SimAccessibility(
    private val phone: SimPhone,
    private val checkLink: () -> Unit = { phone.needs(Permission.Accessibility) },
) : ScreenPort {
    private val lastRead = mutableMapOf<Int, Frame>()
    private val lastDrawn = mutableMapOf<Int, List<Window>>()
    private val events = mutableMapOf<Int, Long>()

    /** No handle is given out twice, so those of an earlier read are dead. */
    override fun read(display: Int) = connected {
        phone.compose(display, lastRead[display]?.nextHandle ?: 0).also { lastRead[display] = it }.tree
    }

    override fun appInFront() = connected { phone.compose(MAIN_DISPLAY).tree.frontApp?.packageName }

    /** Android sends an event for each change, so here a change is an event. */
    override fun eventCount(display: Int) = connected {
        val tree = phone.compose(display).drawn
        val drawn = tree.windows.filterNot { tree.isBar(it) || it.kind == WindowKind.TaskOverlay }
        val hasChanged = lastDrawn.put(display, drawn) != drawn
        events.merge(display, if (hasChanged) 1 else 0, Long::plus) ?: 0
    }

    override fun toasts() = connected { phone.toasts.all }

    override suspend fun gesture(display: Int, from: Point, to: Point, duration: Duration) = connected {
        val isTaken = phone.state.screen?.gestures != false
        isTaken.also { if (it) phone.input.touch(display, from, to, duration) }
    }

    override fun perform(display: Int, handle: Int, action: NodeAction): Boolean = connected {
        val read = lastRead[display] ?: return@connected false
        val frame = phone.compose(display, read.firstHandle)
        val isSamePage = read.front?.run { app to page } == frame.front?.run { app to page }
        val behaviour = frame.behaviours[handle]?.takeIf { isSamePage } ?: return@connected false
        val box = behaviour.box
        when (action) {
            NodeAction.ScrollForward -> behaviour.step?.invoke(1) == true
            NodeAction.ScrollBackward -> behaviour.step?.invoke(-1) == true
            is NodeAction.SetProgress -> behaviour.slide?.invoke(action.value) != null
            is NodeAction.SetText -> box?.let { phone.input.replace(frame, it, action.text, Typing.SetText) } != null
            NodeAction.Focus -> box?.focus?.invoke()?.also { phone.input.select(display, all = false) } != null
            // The rest need the cursor.
            else if box == null || box !== frame.focusedBox -> false
            NodeAction.SelectAll -> true.also { phone.input.select(display, all = true) }
            NodeAction.Paste -> phone.input.commit(phone.state.clipboard.orEmpty(), Typing.Paste, display)
            NodeAction.Submit -> true.also { box.submit() }
        }
    }

    override fun press(key: SystemKey) = connected { true.also { phone.input.press(MAIN_DISPLAY, key) } }

    override suspend fun capture(display: Int) = connected {
        val frame = phone.compose(display)
        // Only the service is told why, and only of the main display.
        val isTold = display == MAIN_DISPLAY && !phone.readsThroughShizuku
        if (frame.isSecure && isTold) Capture.Protected else frame.captured()
    }

    private fun <T> connected(work: () -> T): T = synchronized(phone) {
        checkLink()
        work()
    }
}

internal class SimKeyboard(private val phone: SimPhone) : KeyboardPort {
    override val ownKeyboardId = "$OWN_PACKAGE/.HandsetKeyboard"

    override fun commitThroughAccessibility(text: String) =
        phone.access.isConnected(Permission.Accessibility) && phone.input.commit(text, Typing.Connection)

    override fun commitThroughOwnKeyboard(text: String) = isCurrent && phone.input.commit(text, Typing.Keyboard)

    val isCurrent get() = phone.settings.get(Namespace.Secure, CURRENT_KEYBOARD) == ownKeyboardId
}

internal const val CURRENT_KEYBOARD = "default_input_method"

internal class SimClipboard(private val phone: SimPhone) : ClipboardPort {
    override fun isReadable() = SimKeyboard(phone).isCurrent || phone.sharedScreen.isOwnInFront

    override fun get() = phone.state.clipboard.takeIf { isReadable() }

    override suspend fun getThroughShizuku(): String? {
        phone.shizuku.needsService()
        return phone.state.clipboard
    }

    override fun set(text: String?) =
        phone.adjust(effect("clipboard.set", "text" to text.orEmpty())) { copy(clipboard = text) }
}

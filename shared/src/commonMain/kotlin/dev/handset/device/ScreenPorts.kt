package dev.handset.device

import kotlinx.serialization.Serializable
import okio.ByteString
import kotlin.time.Duration

data class Point(val x: Int, val y: Int)

/** In pixels of its display. [right] and [bottom] are just outside. */
@Serializable
data class Bounds(val left: Int, val top: Int, val right: Int, val bottom: Int) {
    val width get() = right - left
    val height get() = bottom - top
    val area get() = width.toLong() * height
    val isEmpty get() = width <= 0 || height <= 0
    val centre get() = Point((left + right) / 2, (top + bottom) / 2)

    operator fun contains(point: Point) = point.x in left..<right && point.y in top..<bottom

    infix fun intersect(other: Bounds) =
        Bounds(maxOf(left, other.left), maxOf(top, other.top), minOf(right, other.right), minOf(bottom, other.bottom))
}

enum class Trait {
    Clickable,
    LongClickable,
    Checkable,
    Checked,
    Editable,
    Scrollable,
    Focused,
    Selected,
    Disabled,
    Password,
    Invisible,
}

/** A slider's position. */
@Serializable
data class Range(val min: Float, val max: Float, val current: Float)

/**
 * One node of an accessibility tree. [children] are in reading order, and those of equal [drawingOrder] are drawn so.
 * [handle] names it to [ScreenPort.perform], and is good only until the next [ScreenPort.read] of its display.
 * An empty field has an empty [text], though Android reports its [hint] there.
 */
@Serializable
data class Node(
    val handle: Int,
    val className: String,
    val bounds: Bounds,
    val text: String = "",
    val description: String = "",
    val hint: String = "",
    val resourceId: String = "",
    val traits: Set<Trait> = emptySet(),
    val range: Range? = null,
    val drawingOrder: Int = 0,
    val children: List<Node> = emptyList(),
    /** The app's own words for its state, such as "Expanded" or "3 of 5 stars". */
    val state: String = "",
    /** What the app finds wrong with a field's text. */
    val error: String = "",
) {
    /** This node and all below it, in drawing order. */
    fun walk(): Sequence<Node> = sequenceOf(this) + children.sortedBy { it.drawingOrder }.flatMap { it.walk() }
}

enum class WindowKind {
    App,

    /** The status bar, the shade and the like. */
    System,
    Keyboard,

    /** It floats over the apps, as a picture-in-picture video does. */
    Overlay,

    /** Handset's own step, Stop and cards, which give way to the agent: see [OverlayMode]. */
    TaskOverlay,
}

/** It covers its [root]'s bounds, and takes every touch there. */
@Serializable
data class Window(val packageName: String, val kind: WindowKind, val root: Node, val isFocused: Boolean = false)

/** What one display shows. [windows] run from the bottom to the top. */
@Serializable
data class ScreenTree(val width: Int, val height: Int, val windows: List<Window>) {
    /** Of two apps side by side, the one that the keys go to. */
    val frontApp: Window?
        get() {
            val apps = windows.filter { it.kind == WindowKind.App }
            return apps.lastOrNull { it.isFocused } ?: apps.lastOrNull()
        }

    /** The status bar or the navigation bar, whose clock and icons change by themselves. */
    fun isBar(window: Window) = window.kind == WindowKind.System && window.root.bounds.height * 10 < height
}

const val MAIN_DISPLAY = 0

@Serializable
sealed interface NodeAction {
    @Serializable
    data object Focus : NodeAction

    @Serializable
    data object ScrollForward : NodeAction

    @Serializable
    data object ScrollBackward : NodeAction

    @Serializable
    data object SelectAll : NodeAction

    /** Replaces the selection with the clipboard. */
    @Serializable
    data object Paste : NodeAction

    /** The keyboard's action key, such as Search or Send. */
    @Serializable
    data object Submit : NodeAction

    @Serializable
    data class SetText(val text: String) : NodeAction

    @Serializable
    data class SetProgress(val value: Float) : NodeAction
}

enum class SystemKey { Back, Home, Recents, Notifications, QuickSettings }

sealed interface Capture {
    class Picture(val mimeType: String, val bytes: ByteString, val width: Int, val height: Int) : Capture

    /** A window on the display has FLAG_SECURE. */
    data object Protected : Capture

    /** The phone gave no picture, for the reason in this sentence. */
    data class Unavailable(val why: String) : Capture
}

/**
 * The accessibility service, or [ShellScreenPort] in its place. Each method throws [PermissionMissing] or
 * [ServiceDown]. True means that Android took the request, which is not to say that the app did anything.
 */
interface ScreenPort {
    fun read(display: Int): ScreenTree

    /** Its package, on the main display. Null if Android does not say. It leaves the last [read]'s handles good. */
    fun appInFront(): String?

    /** Rises with each event on [display] that is not a bar's or Handset's own, and costs nothing to ask for. */
    fun eventCount(display: Int): Long

    /** The latest of all displays, the oldest first. */
    fun toasts(): List<Toast>

    /** One finger, in a straight line. A tap ends where it starts. */
    suspend fun gesture(display: Int, from: Point, to: Point, duration: Duration): Boolean

    /** False for a [handle] from before the last [read]. */
    fun perform(display: Int, handle: Int, action: NodeAction): Boolean

    /** Acts on the main display. */
    fun press(key: SystemKey): Boolean

    suspend fun capture(display: Int): Capture
}

/** Ways to type into the main display's focused field, over its selection. Each is false with no connection. */
interface KeyboardPort {
    /** Handset's input method, as `ime set` and the secure setting `default_input_method` name it. */
    val ownKeyboardId: String

    /** The accessibility service has an input connection from Android 13 on. */
    fun commitThroughAccessibility(text: String): Boolean

    /** Works only while Handset's input method is the current one. */
    fun commitThroughOwnKeyboard(text: String): Boolean
}

/** A second display that the user does not see. It needs Shizuku, and ends with it. */
interface BackgroundDisplayPort {
    /** Whether this version of Android can have one at all. */
    val isSupported: Boolean get() = true

    /** Null while it is not open. */
    fun id(): Int?

    /** Opens it if need be, and returns its id. */
    suspend fun open(): Int

    /** False if no app takes the intent. An app that is on the main display moves here. */
    suspend fun start(intent: Intent): Boolean

    /** Its latest frame, at most [width] pixels wide. A protected page is black. It needs no accessibility service. */
    suspend fun frame(width: Int): Capture

    /** The packages, on any display, that play something now, whether they are muted or not. */
    suspend fun playingApps(): Set<String>

    /** Shizuku's service runs these programs if Handset's process dies. They replace those given before. */
    suspend fun runWhenHandsetEnds(programs: List<List<String>>)

    /** Its apps close with it. */
    fun close()
}

package dev.handset.sim.screen

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.Point
import dev.handset.device.ScreenTree
import dev.handset.device.Trait
import dev.handset.device.Window
import dev.handset.device.WindowKind
import dev.handset.sim.apps.Item
import dev.handset.sim.apps.OpenPage
import dev.handset.sim.recorded.RecordedScreen
import dev.handset.sim.screen.paint.Painted
import dev.handset.sim.screen.paint.WHITE
import okio.Path

/** A field that holds text. [write] and [focus] change the phone. */
internal class TextBox(
    val text: String,
    val item: Item,
    val write: (String) -> Unit,
    val focus: () -> Unit,
    val submit: () -> Unit = {},
)

/** How one node answers. [step] takes 1 or -1, and says whether it moved. [drag] takes pixels upwards. */
internal class Behaviour(
    val tap: ((Point) -> Unit)? = null,
    val box: TextBox? = null,
    val step: ((Int) -> Boolean)? = null,
    val drag: ((Int) -> Unit)? = null,
    val slide: ((Float) -> Unit)? = null,
    val hold: (() -> Unit)? = null,
)

/** One display as it is drawn, with what each of its nodes does. */
internal class Frame(val front: OpenPage?, val firstHandle: Int = 0) {
    var width = WIDTH
    var height = HEIGHT
    var isSecure = false
    var isBlank = false

    /** Both are of a page that is a dump. The screenshot stands for the windows that are not Handset's. */
    var recorded: RecordedScreen? = null
    var screenshot: Path? = null
    val windows = mutableListOf<Window>()
    val behaviours = mutableMapOf<Int, Behaviour>()

    /** How the windows of written pages look, by the handle of their root. Any other is drawn from its tree. */
    val paintings = mutableMapOf<Int, List<Painted>>()

    /** What shows around a dialog. It is worked out only for a picture. */
    var backdrop: () -> List<Painted> = { emptyList() }

    /** What the status bar's text must be, to show on the page below it. */
    var statusInk = WHITE

    /** Closes a menu, a sheet or a picker. */
    var tapOutside: (() -> Unit)? = null
    var nextHandle = firstHandle
        private set

    /** Gives [node] its handle. */
    fun add(node: Node, behaviour: Behaviour? = null): Node = node.copy(handle = nextHandle++).also { added ->
        if (behaviour != null) behaviours[added.handle] = behaviour
    }

    fun text(text: String, bounds: Bounds) = add(view("TextView", bounds).copy(text = text))

    fun group(bounds: Bounds, children: List<Node>) = add(view("FrameLayout", bounds).copy(children = children))

    val drawn get() = ScreenTree(width, height, windows.toList())

    /** As the accessibility service gets it. */
    val tree
        get() = drawn.copy(
            windows = windows.map {
                if (isBlank && it.kind == WindowKind.App) it.copy(root = it.root.copy(children = emptyList())) else it
            },
        )

    val focusedBox: TextBox?
        get() = windows.flatMap { it.root.walk() }.filter { Trait.Focused in it.traits }
            .firstNotNullOfOrNull { behaviours[it.handle]?.box }

    /** The window that takes a touch here, and its topmost node that has what [wanted] asks for. */
    fun hit(point: Point, wanted: (Behaviour) -> Any?): Pair<Window, Node?>? {
        val window = windows.lastOrNull { point in it.root.bounds } ?: return null
        val under = window.root.walk().filter { point in it.bounds }
        return window to under.lastOrNull { behaviours[it.handle]?.let(wanted) != null }
    }

    companion object {
        const val WIDTH = 1080
        const val HEIGHT = 2400
    }
}

internal fun view(kind: String, bounds: Bounds, vararg traits: Trait?) =
    Node(handle = 0, "android.widget.$kind", bounds, traits = traits.filterNotNull().toSet())

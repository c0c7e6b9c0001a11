package dev.handset.tools.screen

import dev.handset.device.Point
import dev.handset.device.Trait
import dev.handset.device.Window
import dev.handset.device.WindowKind
import dev.handset.tools.judging.Ground
import dev.handset.tools.judging.Judgement
import dev.handset.tools.judging.PageText
import dev.handset.tools.judging.TargetShape
import dev.handset.tools.judging.TouchTarget
import dev.handset.tools.judging.groundInName
import dev.handset.tools.judging.groundsOfEnter
import dev.handset.tools.judging.leadsOut
import dev.handset.tools.judging.withoutDigits
import kotlin.math.abs

/** Judges each way of touching [screen]. They all come down to what is under the finger. */
internal class Touches(
    val screen: Screen,
    private val trails: PageTrails,
    private val isBrowser: (packageName: String) -> Boolean = { false },
) {
    private val readings = mutableListOf<WindowReading>()

    fun readingOf(window: Window): WindowReading = readings.find { it.window === window }
        ?: WindowReading(screen, window, trails, isBrowser(window.packageName)).also { readings += it }

    /** [named] is what the tap was aimed at. */
    fun tap(point: Point, named: Element? = null): Judgement {
        val window = screen.windowAt(point)
        if (window?.kind == WindowKind.Keyboard) return keyboard()
        val taker = screen.elementAt(point) ?: named ?: return unreadable(window)
        val reading = readingOf(taker.window)
        val texts = reading.elements.filter { it !== taker && point in it.node.bounds && !it.node.takesTouches }
            .filter { it.role == Role.Text || it.role == Role.Button }
        val drawnLater = taker.window.root.walk().dropWhile { it !== taker.node }.mapTo(mutableSetOf()) { it.handle }
        val (over, behind) = texts.partition { it.node.handle in drawnLater }
        // Text lets a touch through to the control behind it. And a control may be a clear pane over its own words.
        val judgement = touch(taker, over.flatMap { it.labels })
        val showsThrough = behind.filter { judgement.target.readable.isEmpty() }
        return judgement + showsThrough.map { reading.targetOf(it).groundInName() }
    }

    fun touch(element: Element, under: List<String> = emptyList()): Judgement {
        val reading = readingOf(element.window)
        val target = reading.targetOf(element, under)
        val isCanvas = target.shape == TargetShape.Button && target.readable.isEmpty() &&
            element.node.bounds.area * 2 > screen.bounds.area
        val permits = SYSTEM_CONSENT.containsMatchIn(element.window.packageName) && !element.isField && !target.leadsOut
        val isUnreadable = element.ocrLine?.let { screen.ocrText?.explains(it) != true } ?: (screen.isBlank || isCanvas)
        return Judgement(target, reading.page) + listOf(
            Ground.Unreadable.takeIf { isUnreadable },
            Ground.Permits.takeIf { permits },
            Ground.FilledForm.takeIf { element.ocrLine != null && !target.leadsOut && mayHideFilledField() },
        )
    }

    /** A picture does not say what is a field. */
    private fun mayHideFilledField() =
        screen.hasKeyboard || trails.isTypedIn(screen.ocrText?.lines.orEmpty().joinToString("") { it.text })

    /** A slider's words are often drawn over its track. */
    fun slide(control: Element): Judgement {
        val over = readingOf(control.window).elements
            .filter { it.role == Role.Text && !(it.node.bounds intersect control.node.bounds).isEmpty }
        return touch(control, over.flatMap { it.labels })
    }

    /** What is dragged is seldom the text, so OCR only adds grounds. Up or down it adds none: that is how to scroll. */
    fun swipe(from: Point, to: Point): Judgement {
        if (!screen.hasOcrLines || isShort(from, to)) return stroke(from, to)
        val byTree = Touches(screen.with(ocrText = null, screen), trails, isBrowser).stroke(from, to)
        return if (abs(to.y - from.y) >= abs(to.x - from.x)) byTree else stroke(from, to) + byTree.grounds
    }

    private fun stroke(from: Point, to: Point): Judgement {
        val start = tap(from)
        val under = screen.elementAt(from)
        val window = screen.windowAt(from)
        val button = start.target.takeIf { it.shape == TargetShape.Button }
        return when {
            window == null || window.kind == WindowKind.Keyboard || screen.isBlank || isShort(from, to) -> start
            under?.role == Role.Slider -> slide(under)
            scrolls(from, to) -> start.copy(grounds = setOfNotNull(button?.groundInName()))
            else -> drag(readingOf(window), if (under == null) start.copy(grounds = emptySet()) else start, from, to)
        }
    }

    private fun drag(reading: WindowReading, start: Judgement, from: Point, to: Point): Judgement {
        val under = screen.elementAt(from)
        val isSideways = abs(to.x - from.x) > abs(to.y - from.y)
        // A thumb with no name is dragged across "Slide to pay", and an icon onto "Remove".
        val passed = listOf(Point((from.x + to.x) / 2, (from.y + to.y) / 2), to).mapNotNull(screen::elementAt)
            .filter { it.window === reading.window && it.role == Role.Text }
        val isAcrossRow = isSideways && under != null && !under.isField && start.target.shape != TargetShape.Tab &&
            reading.layout.lineageOf(under.node).any { it.isScroller }
        val way = when {
            !isSideways -> "↕"
            to.x < from.x -> "←"
            else -> "→"
        }
        // The rows of a list all do the same.
        val what = if (isAcrossRow) reading.page.heading?.withoutDigits() else start.target.identity
        val target = start.target.run { copy(identity = "$what $way", caption = if (isAcrossRow) way else caption) }
        return start.copy(target = target) + passed.map { reading.targetOf(it).groundInName() } + listOf(
            Ground.Amount.takeIf { reading.page.hasAmountDue && (isSideways || under == null) },
            Ground.SwipedRow.takeIf { isAcrossRow },
        )
    }

    /** Whether a list takes the stroke, so that what it starts on is not pressed. */
    fun scrolls(from: Point, to: Point): Boolean {
        val isVertical = abs(to.y - from.y) >= abs(to.x - from.x)
        val leavesControl = screen.elementAt(from)?.let { to !in it.node.bounds } != false
        return screen.windowAt(from)?.root?.walk().orEmpty().any { node ->
            val takesIt = when (Trait.Scrollable) {
                in node.traits -> !isShort(from, to)
                else -> (node.isScroller || node.isWebView) && leavesControl
            }
            from in node.bounds && takesIt && node.isVertical == isVertical
        }
    }

    /** [text] is what [field] will hold by then. */
    fun enter(field: Element?, text: String? = null): Judgement {
        if (field == null) return unreadable(screen.tree.frontApp)
        val window = field.window
        val typing = field to (text ?: field.value)
        val reading = WindowReading(screen, window, trails, isBrowser(window.packageName), typing)
        val next = reading.buttonAfter(field)
        val grounds = groundsOfEnter(
            reading.fields.getValue(field),
            next?.let { reading.targetOf(it) },
            others = reading.buttons.filter { it !== next }.map { reading.targetOf(it) },
            reading.page,
        )
        val target = reading.targetOf(field).run { copy(identity = "$identity ↵", caption = "$caption ↵") }
        return Judgement(target, reading.page, grounds)
    }

    /** A system key, which commits only if the model says so. */
    fun declaredKey() = unreadable(screen.tree.frontApp).copy(grounds = setOf(Ground.Declared))

    /** Its keys are not listed. One of them is Enter, and the others would spell what no check has seen. */
    private fun keyboard() = enter(screen.focusedField) + listOf(Ground.Keyboard)

    private fun unreadable(window: Window?) = Judgement(
        TouchTarget(TargetShape.Button, labels = emptyList(), ids = emptyList(), identity = "", caption = ""),
        window?.let { readingOf(it).page } ?: PageText(heading = null, emptyList(), emptyList()),
        setOf(Ground.Unreadable),
    )
}

internal fun isShort(from: Point, to: Point) = maxOf(abs(to.x - from.x), abs(to.y - from.y)) < SHORTEST_SCROLL

/** Well above what any phone takes for a tap. */
private const val SHORTEST_SCROLL = 100

/** Android's dialogs for granting a permission and for installing an app. */
private val SYSTEM_CONSENT = Regex("""\.(permissioncontroller|packageinstaller)$""")

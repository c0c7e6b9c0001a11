package dev.handset.sim.screen

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.Trait
import dev.handset.device.Window
import dev.handset.device.WindowKind
import dev.handset.schema.BadInput
import dev.handset.schema.asciiRegex
import dev.handset.sim.apps.Item
import dev.handset.sim.apps.OpenPage
import dev.handset.sim.apps.SYSTEM_UI
import kotlinx.coroutines.selects.select
import org.jsoup.Jsoup
import org.jsoup.nodes.Element
import org.jsoup.parser.Parser

/**
 * A screen from `uiautomator dump`, an Appium page source or DroidBot. Its switches flip and its fields take text, and
 * it is otherwise still. Throws [BadInput], whose message completes "The dump …".
 */
internal class Dump(text: String) {
    private val document =
        if (text.trimStart().startsWith('{')) droidBotHierarchy(text) else Jsoup.parse(text, Parser.xmlParser())
    private val hierarchies = document.select("hierarchy").sortedBy { it.parent()?.attr("layer")?.toIntOrNull() }
    private val roots = hierarchies.flatMap { it.children() }.ifEmpty { throw BadInput("has no <hierarchy> of nodes") }

    init {
        for (root in roots) {
            root.traverse { _, depth ->
                if (depth > DEEPEST) throw BadInput("nests deeper than the limit of $DEEPEST levels")
            }
        }
    }

    val packageName: String = roots.lastOrNull { kindOf(it) == WindowKind.App }?.let(::packageOf) ?: UNKNOWN

    fun addTo(frame: Frame, visit: OpenPage, change: (OpenPage.() -> OpenPage) -> Unit) {
        val nodes = Nodes(frame, visit, change)
        roots.mapTo(frame.windows) { Window(packageOf(it), kindOf(it), nodes.of(it)) }
        // Where the dump gives the display's size, a node that reaches beyond it does not widen it.
        val declared = hierarchies.first().let { Bounds(0, 0, it.pixels("width"), it.pixels("height")) }
        val all = when {
            declared.isEmpty -> frame.windows.flatMap { it.root.walk() }.map { it.bounds }
            else -> frame.windows.map { it.root.bounds } + declared
        }
        // A dump of a dialog does not say how large the display is.
        val fillsDisplay = !declared.isEmpty ||
            frame.windows.any { it.root.bounds.run { left == 0 && top == 0 && !isEmpty } }
        frame.width = maxOf(all.maxOf { it.right }, if (fillsDisplay) 1 else frame.width)
        frame.height = maxOf(all.maxOf { it.bottom }, if (fillsDisplay) 1 else frame.height)
    }

    private fun packageOf(root: Element) = root.attr("package").ifEmpty { UNKNOWN }

    private fun kindOf(root: Element) = when {
        roots.size == 1 -> WindowKind.App
        packageOf(root) == SYSTEM_UI -> WindowKind.System
        "inputmethod" in packageOf(root) -> WindowKind.Keyboard
        else -> WindowKind.App
    }

    private companion object {
        const val DEEPEST = 256
        const val UNKNOWN = "unknown.app"
    }
}

/** What the user has changed is kept in the visit's values, by each node's position in the dump. */
private class Nodes(
    private val frame: Frame,
    private val visit: OpenPage,
    private val change: (OpenPage.() -> OpenPage) -> Unit,
) {
    private var count = 0

    fun of(element: Element): Node {
        val key = "${count++}"
        val className = element.attr("class").ifEmpty { element.tagName() }
        val isField = FIELD.containsMatchIn(className) || element.isSet("password") || element.isSet("editable")
        val hint = element.attr("hint")
        val text = visit.values["text$key"] ?: element.attr("text").takeUnless { isField && it == hint }.orEmpty()
        val isChecked = visit.values["checked$key"]?.toBoolean() ?: element.isSet("checked")
        val traits = FLAGS.filterKeys(element::isSet).values + listOfNotNull(
            Trait.Editable.takeIf { isField },
            Trait.Checked.takeIf { isChecked },
            Trait.Focused.takeIf { visit.focus?.equals(key) ?: element.isSet("focused") },
            Trait.Disabled.takeIf { element.attr("enabled") == "false" },
            Trait.Invisible.takeIf { listOf("displayed", "visible-to-user").any { element.attr(it) == "false" } },
        )
        val switch = switchIn(element)?.let { (offset, it) -> "checked${key.toInt() + offset}" to it.isSet("checked") }
        val resourceId = element.attr("resource-id")
        val node = Node(
            handle = 0,
            className = className,
            bounds = boundsOf(element.attr("bounds")),
            text = text,
            description = element.attr("content-desc"),
            hint = hint,
            state = element.attr("state-description"),
            error = element.attr("error"),
            resourceId = resourceId,
            traits = traits.toSet(),
            // Older dumps give no order, and list a backdrop after what stands on it.
            drawingOrder = element.attr("drawing-order").toIntOrNull()
                ?: if (BACKDROP.containsMatchIn(resourceId)) -1 else 0,
            children = element.children().map(::of),
        )
        val box = TextBox(
            text,
            Item(field = hint.ifEmpty { resourceId }, password = element.isSet("password"), multiline = true),
            write = { change { copy(values = values + ("text$key" to it)) } },
            focus = { change { copy(focus = key) } },
        )
        val behaviour = when {
            Trait.Invisible in traits -> null
            isField -> Behaviour(tap = { box.focus() }, box)
            element.isSet("clickable") || element.isSet("long-clickable") -> Behaviour(tap = { switch?.let(::flip) })
            else -> null
        }
        return frame.add(node, behaviour)
    }

    private fun flip(switch: Pair<String, Boolean>) = change {
        val (name, startsOn) = switch
        copy(values = values + (name to "${!(values[name]?.toBoolean() ?: startsOn)}"))
    }

    /** The one switch that a tap on [control] flips, and how far after it that is in the dump. */
    private fun switchIn(control: Element): IndexedValue<Element>? {
        if (!control.isSet("clickable")) return null
        if (control.isSet("checkable")) return IndexedValue(0, control)
        return control.allElements.withIndex().singleOrNull { (_, inner) ->
            val taker = inner.parents().find { it.isSet("clickable") }
            inner.isSet("checkable") && !inner.isSet("clickable") && taker === control
        }
    }

    private fun boundsOf(text: String): Bounds {
        val numbers = NUMBER.findAll(text).mapNotNull { it.value.toIntOrNull()?.coerceIn(-FURTHEST, FURTHEST) }.toList()
        return if (numbers.size == 4) Bounds(numbers[0], numbers[1], numbers[2], numbers[3]) else Bounds(0, 0, 0, 0)
    }

    private companion object {
        val NUMBER = asciiRegex("""-?\d+""")
        val FIELD = Regex("EditText|AutoComplete")
        val BACKDROP = Regex("[/_](bg|background)(_|$)")
        val FLAGS = mapOf(
            "clickable" to Trait.Clickable,
            "long-clickable" to Trait.LongClickable,
            "checkable" to Trait.Checkable,
            "scrollable" to Trait.Scrollable,
            "selected" to Trait.Selected,
            "password" to Trait.Password,
        )
    }
}

private const val FURTHEST = 10_000

private fun Element.pixels(attribute: String) = attr(attribute).toIntOrNull()?.coerceIn(0, FURTHEST) ?: 0

private fun Element.isSet(attribute: String) = attr(attribute) == "true"

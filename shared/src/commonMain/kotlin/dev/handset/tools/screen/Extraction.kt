package dev.handset.tools.screen

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.Range
import dev.handset.device.Trait
import dev.handset.device.Window
import dev.handset.tools.onOrOff
import kotlin.math.abs
import kotlin.math.roundToInt

/** A window's tree as elements in reading order. Nodes that are [leftOut] vanish with all below them. */
internal class Extraction(private val window: Window, private val display: Bounds, private val leftOut: List<Node>) {
    private data class Place(
        val depth: Int = 0,
        val neighbour: String = "",
        val item: List<String> = emptyList(),
        val isListItem: Boolean = false,
        /** Whether a control above has taken the plain text here as its labels. */
        val isMerged: Boolean = false,
        /** Of a plain wrapper above. Compose takes the tap off the tab that is selected. */
        val states: Set<Trait> = emptySet(),
        /** The labels of such a wrapper. Material describes that tab by the very text in it. */
        val said: List<String> = emptyList(),
    )

    private val found = mutableListOf<Element>()

    fun elements(): List<Element> {
        visit(window.root, Place())
        return found
    }

    private fun visit(node: Node, place: Place) {
        if (leftOut.any { it === node }) return
        val role = roleOf(node).takeIf { node.isShown && !(node.bounds intersect display).isEmpty }
        val element = role?.takeUnless { place.isMerged && node.isPassive }?.let { elementOf(it, node, place) }
        element?.let { found += it }
        if (role == Role.Wheel || Trait.Password in node.traits) return
        val merges = element != null && node.takesTouches && mergedInto(node).isNotEmpty()
        val isPlain = element == null || element.role == Role.Text
        val inner = place.copy(
            depth = place.depth + if (element == null) 0 else 1,
            isMerged = merges || (place.isMerged && node.isPassive),
            isListItem = false,
            states = if (isPlain) place.states + statesHandedOn(node) else emptySet(),
            said = if (isPlain) element?.labels ?: place.said else emptyList(),
        )
        visitChildren(node, inner)
    }

    /** A whole page may be the selected one of a pager, or lie in a pull-to-refresh that is switched off. */
    private fun statesHandedOn(node: Node): List<Trait> = listOf(Trait.Selected, Trait.Disabled).filter {
        it in node.traits && node.bounds.area * 4 < display.area && node.allLabels.size <= MAX_MERGED
    }

    private fun visitChildren(node: Node, place: Place) {
        val texts = node.children.map { child -> passiveIn(child).firstNotNullOfOrNull { it.ownLabels.firstOrNull() } }
        var before: String? = null
        node.children.forEachIndexed { index, child ->
            val beside = before ?: texts.subList(index + 1, texts.size).firstNotNullOfOrNull { it }
            val here = place.copy(neighbour = beside ?: place.neighbour)
            val isItem = Trait.Scrollable in node.traits
            visit(child, if (isItem) here.copy(item = startOf(child), isListItem = true) else here)
            before = texts[index] ?: before
        }
    }

    private fun startOf(item: Node) = item.walk().flatMap { it.ownLabels }.take(ITEM_LABELS).toList()

    private fun elementOf(role: Role, node: Node, place: Place): Element? {
        val merged = if (role != Role.Wheel && role != Role.Password) mergedInto(node) else emptyList()
        // A row often holds a switch that only shows the state, while the row takes the tap.
        val switch = (listOf(node) + merged).find { Trait.Checkable in it.traits }
            .takeIf { role != Role.Field && role != Role.Slider }
        val inside = merged.flatMap { it.ownLabels }
        val labels = when (role) {
            Role.Field, Role.Password -> distinctLabels(listOf(node.hint, node.description) + inside - node.text)
            Role.Slider, Role.Wheel -> distinctLabels(listOf(node.description) + inside)
            else -> (node.ownLabels + inside).distinct()
        }
        val isEcho = Trait.Selected in place.states && place.said.containsAll(labels)
        if (role == Role.Text && (labels.isEmpty() || isEcho)) return null
        val value = when (role) {
            Role.Field -> node.text
            Role.Password -> if (node.text.isEmpty()) "empty" else "filled"
            Role.Slider, Role.Progress -> node.range?.let { "${it.percent}%" }
                ?: if (node.text.isEmpty()) "unknown" else "${node.text} of an unknown range"
            Role.Wheel -> wheelValue(node)
            else -> switch?.let { onOrOff(Trait.Checked in it.traits) }.orEmpty()
        }
        val shown = if (switch == null || role == Role.List) role else Role.Switch
        val isSelected = Trait.Selected in node.traits + place.states || isSelectedInside(node, merged)
        val isDisabled = Trait.Disabled in node.traits || (role == Role.Text && Trait.Disabled in place.states)
        return with(place) {
            Element(shown, labels, value, node, window, depth, neighbour, item, isListItem, isSelected, isDisabled)
        }
    }

    /** All its text must be, since apps select one line of a row to make that scroll. */
    private fun isSelectedInside(control: Node, merged: List<Node>): Boolean {
        if (!control.takesTouches || control.isScroller || control.isWebView) return false
        val selected = control.children.flatMap(::passiveIn).filter { it.isShown && Trait.Selected in it.traits }
        val within = selected.flatMap { it.walk() }
        val speaksForAll = merged.isNotEmpty() || control.children.all { it.allLabels.isEmpty() }
        return selected.isNotEmpty() && speaksForAll && merged.all { part -> within.any { it === part } }
    }

    /** The plain nodes that a control speaks for. One that holds a whole page's worth speaks for none. */
    private fun mergedInto(control: Node): List<Node> {
        if (!control.takesTouches || control.isListLike || control.holdsRows || control.isWebView) return emptyList()
        val inside = control.children.flatMap(::passiveIn)
        val isSmall = inside.sumOf { it.ownLabels.size } <= MAX_MERGED && inside.count { it.isSwitch } <= 1
        return if (isSmall) inside.filter { it.ownLabels.isNotEmpty() || it.isSwitch } else emptyList()
    }

    private fun passiveIn(node: Node): List<Node> {
        if (!node.isPassive || leftOut.any { it === node }) return emptyList()
        return listOf(node) + node.children.flatMap(::passiveIn)
    }

    private companion object {
        const val MAX_MERGED = 6
        const val ITEM_LABELS = 3
    }
}

private fun roleOf(node: Node) = when {
    Trait.Password in node.traits -> Role.Password
    node.isWheel -> Role.Wheel
    Trait.Editable in node.traits && !node.isStyledText -> Role.Field
    node.className.endsWith("SeekBar") || node.className.endsWith("Slider") -> Role.Slider
    node.className.endsWith("RatingBar") && node.range != null -> Role.Slider
    node.isSpinner -> Role.Busy
    node.className.endsWith("ProgressBar") && node.range != null -> Role.Progress
    node.isListLike -> Role.List
    node.holdsRows -> Role.Text
    Trait.Checkable in node.traits -> Role.Switch
    node.takesTouches || node.className.endsWith(".Button") -> Role.Button
    else -> Role.Text
}

/** Flutter marks each row of a list as scrollable. */
private val Node.isListLike
    get() = Trait.Scrollable in traits && !isDropdown && !(takesTouches && ownLabels.isNotEmpty())

/** A list that takes its rows' taps for them is no button, also while all of them fit. */
private val Node.holdsRows get() = takesTouches && children.size > 1 && isCollection && className != "android.view.View"

/** Android calls a TextView editable once an app has appended to its text. It is a field only if it takes the focus. */
private val Node.isStyledText
    get() = className == "android.widget.TextView" && text.isNotEmpty() && hint.isEmpty() && Trait.Focused !in traits

private val Node.isSwitch get() = isShown && Trait.Checkable in traits

private val Node.isPassive get() = !takesTouches && roleOf(this).let { it == Role.Text || it == Role.Switch }

private val Range.percent get() = if (max > min) ((current - min) * 100 / (max - min)).roundToInt() else 0

/** A wheel shows its value in the middle, between its neighbours. */
private fun wheelValue(wheel: Node): String = wheel.walk().drop(1).filter { it.text.isNotEmpty() }
    .minByOrNull { abs(it.bounds.centre.y - wheel.bounds.centre.y) }?.text ?: wheel.text

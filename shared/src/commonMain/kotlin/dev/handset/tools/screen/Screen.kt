package dev.handset.tools.screen

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.ScreenTree
import dev.handset.device.Trait
import dev.handset.device.Window
import dev.handset.device.WindowKind

/** One display at one moment, without anything of Handset's own. [ids] carry over from the [previous] look. */
internal class Screen(
    val display: Int,
    private val shown: ScreenTree,
    private val ownPackage: String,
    previous: Screen?,
    val ocrText: OcrText? = null,
) {
    /** The task's overlay covers nothing, since it gives way to a touch. */
    val tree = shown.copy(windows = shown.windows.filter { it.kind != WindowKind.TaskOverlay })
        .let { ocrText?.addedTo(it) ?: it }
    val bounds = Bounds(0, 0, tree.width, tree.height)

    /** The app in front. */
    val app: String = tree.frontApp?.packageName.orEmpty()
    val isOwnApp get() = app == ownPackage
    val hasKeyboard get() = tree.windows.any { it.kind == WindowKind.Keyboard }

    /** Handset's windows, and its notifications in the shade, which have approval buttons too. */
    val ownParts: List<Node> = tree.windows.flatMap { window ->
        when {
            window.packageName == ownPackage -> listOf(window.root)
            window.kind == WindowKind.System -> ownNotifications(window.root)
            else -> emptyList()
        }
    }

    /** Whether the shade is down, or one of Handset's notifications hangs over the app. */
    val hasShade: Boolean
        get() = tree.windows.any { window ->
            val isLarge = window.root.bounds.run { width * 2 > tree.width && height * 2 > tree.height }
            window.kind == WindowKind.System && (isLarge || ownNotifications(window.root).isNotEmpty())
        }

    val elements: List<Element> = tree.windows.filter { it.kind != WindowKind.Keyboard && !isBehindAnother(it) }
        .flatMap { window ->
            val listed = Extraction(window, bounds, ownParts + ocrText?.nodes.orEmpty()).elements()
            ocrText?.takeIf { window === tree.frontApp }?.among(listed, window) ?: listed
        }

    /** Without the status bar, whose clock and icons change by themselves. */
    val content: List<Element> = elements.filterNot { tree.isBar(it.window) }

    val controlsByLabels: Map<List<String>, List<Element>> by lazy {
        content.filter { it.isControl }.groupBy { it.labels }
    }

    private val numbering: Numbering = Numbering(elements, previous?.numbering, previous?.isSamePlace(this) == true)
    val ids: Map<Element, Int> get() = numbering.ids

    /** True of games, canvases and apps that hide from accessibility. */
    val isBlank: Boolean = !isOwnApp && content.none { it.ocrLine == null && (it.labels.isNotEmpty() || it.isField) }

    val hasOcrLines: Boolean get() = ocrText?.lines?.isNotEmpty() == true

    /** The same look with other [ocrText]. */
    fun with(ocrText: OcrText?, previous: Screen?) = Screen(display, shown, ownPackage, previous, ocrText)

    private val coveredHandles: Set<Int> by lazy {
        tree.windows.flatMap { it.root.coveredNodes(bounds) }.mapTo(mutableSetOf()) { it.handle }
    }

    fun isOwn(node: Node) = ownParts.any { it === node }

    fun isCovered(node: Node) = node.handle in coveredHandles

    fun byId(id: Int): Element? = elements.find { ids[it] == id }

    fun isSamePlace(other: Screen) = display == other.display && app == other.app

    /** Whether this is no longer the page that [seen] was. */
    fun hasLeft(seen: Screen): Boolean {
        val kept = content.mapTo(mutableSetOf()) { ids[it] }
        val marks = seen.content.filter { seen.tellsPageApart(it) }
        return !isSamePlace(seen) || marks.count { seen.ids[it] in kept } * 2 < marks.size
    }

    fun windowsAbove(window: Window): List<Window> = tree.windows.takeLastWhile { it !== window }

    private fun isBehindAnother(window: Window) = windowsAbove(window).any {
        it.kind != WindowKind.Overlay && (it.root.bounds intersect window.root.bounds) == window.root.bounds
    }

    private fun ownNotifications(node: Node): List<Node> {
        val isOwnRow = node.takesTouches && node.walk().none { Trait.Scrollable in it.traits } &&
            node.walk().any { it.text == OWN_LABEL }
        return if (isOwnRow) listOf(node) else node.children.flatMap(::ownNotifications)
    }

    private companion object {
        const val OWN_LABEL = "Handset"
    }
}

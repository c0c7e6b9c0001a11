package dev.handset.tools.screen

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.OcrLine
import dev.handset.device.ScreenTree
import dev.handset.device.Trait
import dev.handset.device.Window
import dev.handset.tools.stakes.deedNamedBy
import dev.handset.tools.stakes.isAgreement
import dev.handset.tools.stakes.isWayOut
import okio.ByteString

/** What OCR read in an [area] of the app in front. [pixels] is their hash, and [problem] a sentence for the model. */
internal class OcrText(
    val area: Bounds,
    val lines: List<OcrLine> = emptyList(),
    val pixels: ByteString? = null,
    val problem: String? = null,
) {
    /** Any line may take a touch. No node of a real tree has such a handle. */
    val nodes: List<Node> = lines.mapIndexed { index, line ->
        val traits = setOf(Trait.Clickable)
        Node(FIRST_HANDLE - index, "OcrButton", line.bounds, line.text, traits = traits, drawingOrder = Int.MAX_VALUE)
    }

    /** An app that hides its tree may report a root of no size. */
    fun addedTo(tree: ScreenTree): ScreenTree {
        val front = tree.frontApp?.takeIf { nodes.isNotEmpty() } ?: return tree
        val root = front.root.run { copy(bounds = if (bounds.isEmpty) area else bounds, children = children + nodes) }
        return tree.copy(windows = tree.windows.map { if (it === front) it.copy(root = root) else it })
    }

    /** The [listed] elements of the [window] in front, with the lines before those that lie below their area. */
    fun among(listed: List<Element>, window: Window): List<Element> {
        val before = listed.takeWhile { it.node.bounds.top < area.bottom }
        var neighbour = ""
        val own = lines.zip(nodes) { line, node ->
            val role = if (line.readsAsButton) Role.Button else Role.Text
            Element(role, listOf(line.text), "", node, window, 0, neighbour, emptyList(), false, ocrLine = line)
                .also { if (role == Role.Text) neighbour = line.text }
        }
        return before + own + listed.drop(before.size)
    }

    /** Whether a touch on [line] can be judged by its words. A yes cannot, if its question was not made out. */
    fun explains(line: OcrLine): Boolean {
        val question = lines.takeWhile { it !== line }.takeLast(QUESTION_LINES)
        return line.isTrusted && (!isAgreement(line.text) || question.all { it.isSure || it.text.length < ICON_LENGTH })
    }

    /** For a listing's heading. Null if there is nothing to say. */
    val note: String?
        get() = problem ?: "Lines marked ocr were read from its picture: they may be misread, and leave out icons."
            .takeIf { lines.isNotEmpty() }

    private companion object {
        const val FIRST_HANDLE = -1000
        const val QUESTION_LINES = 4
        const val ICON_LENGTH = 3
    }
}

private const val MOST_BUTTON_WORDS = 3
private const val LONGEST_BUTTON = 24

/** A picture does not say what is a button, and a dialog's answers must be told from its question. */
private val OcrLine.readsAsButton: Boolean
    get() = text.length <= LONGEST_BUTTON && text.count { it == ' ' } < MOST_BUTTON_WORDS &&
        text.none { it in "?？。" } && (isWayOut(text) || isAgreement(text) || deedNamedBy(text) != null)

/** A lone character is as often an icon, such as a bin. */
private val OcrLine.isTrusted get() = isSure && text.count { it.isLetterOrDigit() } > 1

/** Clocks, scores and doubtful lines change by themselves, and so do the subtitles in an app that has a tree. */
internal fun Screen.tellsPageApart(element: Element) =
    element.ocrLine?.let { isBlank && it.isTrusted && it.text.none(Char::isDigit) } != false

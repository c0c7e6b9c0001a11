package dev.handset.tools.screen

import dev.handset.device.Node
import dev.handset.device.Trait
import dev.handset.device.Window
import dev.handset.tools.judging.DialogQuestion
import dev.handset.tools.judging.FieldContent
import dev.handset.tools.judging.PageLine
import dev.handset.tools.judging.PageText
import dev.handset.tools.judging.TargetShape
import dev.handset.tools.judging.TouchTarget
import dev.handset.tools.judging.answersInPlace
import dev.handset.tools.judging.isReadable
import dev.handset.tools.judging.withoutDigits
import dev.handset.tools.quoted
import dev.handset.tools.stakes.amountsIn
import dev.handset.tools.stakes.deedNamedBy
import dev.handset.tools.stakes.isAgreement
import dev.handset.tools.stakes.isKnownHarmless
import dev.handset.tools.stakes.isWayOut
import dev.handset.tools.stakes.onlyKeeps

/**
 * One window in the terms that a touch is judged in. [typing] is a field and what it is about to hold.
 * [isBrowser] says that its app takes web addresses.
 */
internal class WindowReading(
    private val screen: Screen,
    val window: Window,
    private val trails: PageTrails,
    val isBrowser: Boolean = false,
    private val typing: Pair<Element, String>? = null,
) {
    val layout = WindowLayout(window)
    val elements = screen.elements.filter { it.window === window }
    private val isDialog = screen.isDialog(window)

    /** A field, or the text that stands for one until it is tapped. A web page cannot pass for it. */
    val addressBar: Element? = elements.filterNot { layout.isOnWebPage(it.node) }.let { own ->
        val named = own.filter { ADDRESS_BAR.containsMatchIn(it.node.shortId) }
        named.find { it.role == Role.Field } ?: named.lastOrNull().takeIf { isBrowser }
            ?: own.find { isBrowser && !isDialog && it.role == Role.Field }
    }

    val fields: Map<Element, FieldContent> = elements.filter { it.isField }.associateWith { field ->
        val isSecret = field.role == Role.Password
        val value = if (isSecret) "" else typing?.takeIf { it.first === field }?.second ?: field.value
        FieldContent(field.labels, field.node.shortId, value, isSecret, isKnownSearch = field === addressBar)
    }

    private val hasSearch = fields.values.any { it.isSearch }
    private val shapes = elements.associateWith { lazy { shapeOf(it) } }
    val buttons: List<Element> by lazy { elements.filter { it.isControl && it.shape == TargetShape.Button } }

    private val Element.shape get() = shapes.getValue(this).value

    private val earlier: List<WindowReading> by lazy {
        val sights = if (window === screen.tree.frontApp) trails.before(screen) else emptyList()
        sights.mapNotNull { sight -> sight.tree.frontApp?.let { WindowReading(sight, it, trails, isBrowser) } }
    }

    private val fieldsOutOfView: List<FieldContent> by lazy {
        val inView = fields.values.map { it.name }
        earlier.flatMap { it.fields.values }.distinctBy { it.name }.filter { it.name !in inView }
    }

    private val heading: String? = elements.filter { it.role == Role.Text }.minByOrNull { it.node.bounds.top }?.name

    val page: PageText by lazy {
        val outOfView = listOf(linesOutOfView()) + earlier.map { it.lines() }
        // A switch has taken effect already.
        val ticked = elements.filter { it.role == Role.Switch && it.value == "on" }
            .filter { element -> element.node.walk().any { OPTION.containsMatchIn(it.className) } }
        PageText(heading, lines(), fields.values + fieldsOutOfView, ticked.flatMap { it.labels }, outOfView)
    }

    private fun lines(): List<PageLine> = elements.flatMap { element ->
        val field = fields[element]
        val isChosen = Trait.Selected in element.node.traits || (element.role == Role.Switch && element.value == "on")
        val isInList = !isChosen && (element.shape == TargetShape.Row || layout.itemOf(element.node) != null)
        when {
            field != null && field.isSearch -> emptyList()
            field != null -> (field.labels.take(1) + field.value).map { PageLine(it, isField = true) }
            element.role == Role.Wheel || element.role == Role.Slider ->
                listOf(PageLine((element.labels + element.value).joinToString(" ")))
            element.role == Role.Switch && !isChosen && element.labels.all { amountsIn(it).isEmpty() } -> emptyList()
            element.role == Role.Button && element.labels.singleOrNull()?.let(::isCommand) == true -> emptyList()
            else -> element.labels.map { PageLine(it, isInList) }
        }
    }.filter { it.text.isNotBlank() }

    /** Web views and some lists report what is scrolled away. Such a line counts only if it is a total. */
    private fun linesOutOfView(): List<PageLine> = window.root.walk()
        .filter { it.text.isNotBlank() && Trait.Password !in it.traits }
        .filter { !it.isShown || (it.bounds intersect screen.bounds).isEmpty }
        .filter { node -> layout.lineageOf(node).any { it.isScroller || it.isWebView } }
        .map { PageLine(it.text.trim(), isInList = true) }.toList()

    /** [under] is other text that the finger is on. */
    fun targetOf(element: Element, under: List<String> = emptyList()): TouchTarget {
        val node = element.node
        val parts = if (node.takesTouches) partsOf(node) else emptyList()
        val labels = (element.labels + under + parts.filter { it.isPushButton }.flatMap { it.ownLabels })
            .ifEmpty { parts.flatMap { it.ownLabels }.take(ITEM_LABELS) }
            .ifEmpty { listOf(element.neighbour).filter { it.isNotEmpty() && element.shape == TargetShape.Setting } }
            .distinct().let { if (element.shape == TargetShape.Row) it.withoutIconsOf(node) else it }
        val named = parts.filter { it.isPushButton || labels.none(::isReadable) }
        val ids = (listOf(node) + named).filter { element.isControl }.map { it.shortId }.filter { it.isNotEmpty() }
        val question = questionOf(element, labels)
        val texts = listOfNotNull(heading) + question?.texts.orEmpty()
        return TouchTarget(
            shape = element.shape,
            labels = labels,
            ids = ids,
            identity = "${texts.map { it.withoutDigits() }} $labels ${layout.pathOf(node)}",
            caption = labels.firstOrNull()?.let(::quoted) ?: ids.firstOrNull() ?: node.bounds.centre.run { "$x,$y" },
            question = question,
            waiting = waitingFor(element),
            endsForm = element === buttons.lastOrNull() || element === buttonAfter(fields.keys.lastOrNull()) ||
                fields.keys.any { it.isBeside(element) },
            item = itemOf(element),
            nearby = elements.takeWhile { it !== element }.flatMap { it.labels }.takeLast(QUESTION_TEXTS),
            opener = if (isDialog) trails.lastTappedIn(screen.app) else emptyList(),
        )
    }

    fun isOnPage(field: Element?) = isBrowser || (field != null && layout.isOnWebPage(field.node))

    /** The first after [field] that is no way out. */
    fun buttonAfter(field: Element?): Element? =
        elements.dropWhile { it !== field }.find { it in buttons && it.labels.none(::isWayOut) }

    private fun shapeOf(element: Element): TargetShape {
        val node = element.node
        // Neither a yes nor a bare price opens an item. A yes below the name of a row with no price is a preview.
        val names = element.labels.let { all -> if (all.any { amountsIn(it).isNotEmpty() }) all else all.take(1) }
        val couldOpen = names.none(::isAgreement) && element.labels.any { label ->
            label.count { it.isLetter() } > if (amountsIn(label).isEmpty()) 0 else CURRENCY_LETTERS
        }
        return when (element.role) {
            Role.Field, Role.Password, Role.List, Role.Busy, Role.Progress -> TargetShape.Field
            Role.Switch, Role.Wheel -> TargetShape.Setting
            Role.Slider -> TargetShape.Slider
            // Text may take a touch without saying so.
            Role.Text -> if (couldOpen && layout.itemOf(node) != null) TargetShape.Row else TargetShape.Button
            Role.Button -> when {
                element === addressBar -> TargetShape.Field
                node.isDropdown || (couldOpen && layout.isTab(node)) -> TargetShape.Tab
                couldOpen && layout.isRow(node, element.labels, hasSearch) -> TargetShape.Row
                else -> TargetShape.Button
            }
        }
    }

    /** Text that a link or a paste put there counts too, where it is plainly being written. */
    private fun waitingFor(control: Element): List<FieldContent> {
        val inView = fields.filter { (field, content) ->
            field === typing?.first || content.isMessage || Trait.Focused in field.node.traits ||
                field.isBeside(control) || trails.wasTyped(content.value)
        }
        return inView.values + fieldsOutOfView.filter { !isDialog && (it.isMessage || trails.wasTyped(it.value)) }
    }

    /** Where each row has the same button, the text before it says which row is meant. */
    private fun itemOf(element: Element): List<String> {
        if (element.shape == TargetShape.Row && element.isControl) return element.labels
        val hasTwins = buttons.count { it.labels == element.labels && it.name == element.name } > 1
        val item = layout.itemOf(element.node)?.takeIf { hasTwins || element.shape == TargetShape.Row }
        return item?.allLabels ?: listOf(element.neighbour).filter { hasTwins && it.isNotEmpty() }
    }

    private fun questionOf(control: Element, labels: List<String>): DialogQuestion? {
        val box = layout.lineageOf(control.node).drop(1)
            .lastOrNull { it.isDialogBox && it.allLabels.size <= DIALOG_LABELS }
        if (!isDialog && box == null) return questionBefore(control, labels)
        val inside = elements.filter { isDialog || layout.lineageOf(it.node).any { node -> node === box } }
        val (options, plain) = inside.partition { layout.itemOf(it.node) != null }
        val texts = plain.filter { it.role == Role.Text }.flatMap { it.labels }
        val wantsValue = options.isNotEmpty() || inside.count { it.role == Role.Switch } > 1 ||
            inside.any { it.role == Role.Field || it.role == Role.Wheel || it.role == Role.Slider } ||
            (box ?: window.root).walk().any { it.isDateOrTimePicker }
        // A menu asks nothing.
        return DialogQuestion(texts, wantsValue).takeIf { texts.isNotEmpty() || labels.any(::isAgreement) }
    }

    /** A dialog that is drawn in its page is some text, and then a few buttons. */
    private fun questionBefore(control: Element, labels: List<String>): DialogQuestion? {
        val flow = elements.filter { it.role != Role.List && it.role != Role.Switch && !it.isField }
        val before = flow.takeWhile { it !== control }
        val isButton = { element: Element -> element.role == Role.Button }
        val row = before.takeLastWhile(isButton) + flow.drop(before.size + 1).takeWhile(isButton)
        if (before.takeLastWhile(isButton).size >= MOST_ANSWERS) return null
        val texts = before.dropLastWhile(isButton).takeLastWhile { it.role == Role.Text }
            .takeLast(QUESTION_TEXTS).flatMap { it.labels }
        val hasWayOut = row.size < MOST_ANSWERS && row.any { it.labels.any(::isWayOut) }
        if (!answersInPlace(labels, texts, hasWayOut)) return null
        return DialogQuestion(texts, wantsValue = fields.isNotEmpty())
    }

    private companion object {
        const val ITEM_LABELS = 3
        const val QUESTION_TEXTS = 3
        const val MOST_ANSWERS = 4
        const val DIALOG_LABELS = 12
        const val CURRENCY_LETTERS = 3
        val OPTION = Regex("Check|Radio")
        val ADDRESS_BAR = Regex("url_?(bar|view|field)|omnib(ox|ar)|(address|location)_?bar", RegexOption.IGNORE_CASE)
    }
}

private val Node.isDateOrTimePicker
    get() = className.endsWith("DatePicker") || className.endsWith("TimePicker") ||
        shortId == "mtrl_calendar_frame" || shortId == "material_timepicker_view"

/** What is inside [control] and leaves a touch to it. */
private fun partsOf(control: Node): List<Node> =
    control.children.filter { !it.takesTouches && !it.isScroller }.flatMap { listOf(it) + partsOf(it) }

/** As against a name or an address, which an app may show on a button too. */
private fun isCommand(label: String): Boolean {
    val isKnown = isWayOut(label) || isAgreement(label) || isKnownHarmless(label) || onlyKeeps(label)
    return amountsIn(label).isEmpty() && (!isReadable(label) || isKnown || deedNamedBy(label) != null)
}

private fun Element.isBeside(other: Element) = other.node.bounds.centre.y in node.bounds.top..<node.bounds.bottom

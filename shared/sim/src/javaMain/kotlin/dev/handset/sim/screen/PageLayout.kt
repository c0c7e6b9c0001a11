package dev.handset.sim.screen

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.Trait
import dev.handset.device.Window
import dev.handset.device.WindowKind
import dev.handset.sim.SimPhone
import dev.handset.sim.apps.ERROR
import dev.handset.sim.apps.Item
import dev.handset.sim.apps.ItemStyle
import dev.handset.sim.apps.OpenPage
import dev.handset.sim.apps.SYSTEM_UI
import dev.handset.sim.apps.Script
import dev.handset.sim.screen.paint.GROUND
import dev.handset.sim.screen.paint.HAIRLINE
import dev.handset.sim.screen.paint.Painted
import dev.handset.sim.screen.paint.Patch
import dev.handset.sim.screen.paint.Scrim
import dev.handset.sim.screen.paint.WHITE
import dev.handset.sim.screen.paint.inset
import dev.handset.sim.screen.widgets.BOTTOM_BAR
import dev.handset.sim.screen.widgets.DIMMED
import dev.handset.sim.screen.widgets.IconWidget
import dev.handset.sim.screen.widgets.LoadingWidget
import dev.handset.sim.screen.widgets.PickerWidget
import dev.handset.sim.screen.widgets.Placing
import dev.handset.sim.screen.widgets.Surround
import dev.handset.sim.screen.widgets.TOOLBAR
import dev.handset.sim.screen.widgets.Widget
import dev.handset.sim.screen.widgets.WidgetHost
import dev.handset.sim.screen.widgets.WidgetStack
import dev.handset.sim.screen.widgets.band
import dev.handset.sim.screen.widgets.bottomBar
import dev.handset.sim.screen.widgets.spinner
import dev.handset.sim.screen.widgets.toolbar

/**
 * Lays a page out as one window: its bars, its items one under another, and those that float. [depth] is its place
 * in the display's stack. Only the front page changes anything, and the others show behind a dialog.
 */
internal class PageLayout(
    private val phone: SimPhone,
    private val display: Int,
    private val frame: Frame,
    private val visit: OpenPage,
    private val bottom: Int,
    private val depth: Int = phone.tasks.stack(display).lastIndex,
) {
    private val app = phone.tasks.apps.getValue(visit.app)
    private val page = app.pages.getValue(visit.page)
    private val script = Script(phone, app, display, visit.values)
    private val host = WidgetHost(frame, app, visit) { if (visit === frame.front) phone.tasks.changeFront(display, it) }
    private val now = phone.tasks.now
    private val isLoading = now < visit.readyAt
    private val whole = Bounds(0, 0, frame.width, frame.height)

    private val width = when {
        page.menu -> MENU
        page.dialog -> frame.width - 120
        else -> frame.width
    }
    private val widgets = if (isLoading) emptyList() else errorLine() + page.items.flatMap(::loadedWidgets)
    private val topWidgets = host.widgetsOf(page.top, script, Surround.Page)
    private val footWidgets = if (isLoading) emptyList() else host.widgetsOf(page.bottom, script, Surround.Page)
    private val actions = host.widgetsOf(
        page.actions,
        script,
        if (page.isOverAnother) Surround.Group else Surround.TopBar,
    )

    fun add() {
        var root = root()
        val painting = host.takePainting()
        val picker = visit.picker?.let { open ->
            (widgets + topWidgets + footWidgets + actions).flatMap(::withInner).filterIsInstance<PickerWidget>()
                .find { it.name == open.owner }?.window(open)
        }
        if (picker == null) {
            frame.paintings[root.handle] = painting
            frame.backdrop = ::backdrop
            if (page.sheet || page.menu) frame.tapOutside = ::close
        } else {
            // A modal window is all that Android reports of its app.
            root = picker
            frame.paintings[root.handle] = host.takePainting()
            frame.backdrop = { backdrop() + painting }
            frame.tapOutside = { host.changeVisit { copy(picker = null) } }
        }
        if (picker == null && !page.dialog && !page.sheet) frame.statusInk = host.colors.onBar
        frame.isSecure = page.secure
        frame.isBlank = page.blank
        frame.windows +=
            Window(app.packageName, if (visit.app == SYSTEM_UI) WindowKind.System else WindowKind.App, root)
    }

    private fun withInner(widget: Widget): List<Widget> = listOf(widget) + widget.inner.flatMap(::withInner)

    private fun close() = phone.tasks.close(display, 1)

    private fun backdrop(): List<Painted> {
        if (!page.isOverAnother) return emptyList()
        val under = phone.tasks.stack(display).getOrNull(depth - 1) ?: return emptyList()
        val underPage = phone.tasks.apps[under.app]?.pages?.get(under.page)
        if (underPage == null || underPage.dump != null || underPage.secure) return emptyList()
        return PageLayout(phone, display, Frame(front = null), under, frame.height, depth - 1).run {
            root()
            backdrop() + host.takePainting()
        }
    }

    private fun errorLine() = host.widgetsOf(listOf(ERROR_LINE).filter { ERROR in visit.values }, script, Surround.Page)

    private fun loadedWidgets(item: Item): List<Widget> {
        val rows = host.rowsOf(item, script)
        val isWaiting = now < visit.batchAt
        val loaded = item.batch?.let { it * (visit.batches - if (isWaiting) 1 else 0) } ?: rows.size
        val part = if (page.fromEnd) rows.takeLast(loaded) else rows.take(loaded)
        val shown = host.widgetsOf(item, script, Surround.Page, part)
        if (loaded >= rows.size) return shown
        val spinner = LoadingWidget(Placing(host, Item(), script, Surround.Page)) {
            if (!isWaiting) host.changeVisit { copy(batches = visit.batches + 1, batchAt = now + BATCH_MILLISECONDS) }
        }
        return if (page.fromEnd) listOf(spinner) + shown else shown + spinner
    }

    private fun root(): Node {
        val (floating, inLine) = widgets.partition { it.item.floats }
        val (top, items, foot) = listOf(topWidgets, inLine, footWidgets).map { WidgetStack(it, width) }
        val hasToolbar = !page.menu && (!page.sheet || page.title.isNotEmpty() || actions.isNotEmpty())
        val barHeight = if (hasToolbar) TOOLBAR else 0
        val bounds = boundsFor(barHeight + top.length + (if (isLoading) 2 * TOOLBAR else items.length) + foot.length)
        val isInBar = app.bar.any { it.page == visit.page }
        val hasBottomBar = isInBar && bottom == frame.height
        val bar = bounds.copy(top = maxOf(bounds.top, STATUS_BAR)).band(if (page.sheet) SHEET_RIM else 0, barHeight)
        val end = minOf(bounds.bottom, bottom) - when {
            hasBottomBar -> BOTTOM_BAR
            page.sheet -> SHEET_RIM
            else -> 0
        }
        val body = bounds.copy(top = bar.bottom + top.length, bottom = end - foot.length)
        paintGround(bounds)
        val hasUp = !page.isOverAnother && !isInBar && visit.page != app.pages.keys.first()
        val children = buildList {
            val goUp = ::close.takeIf { hasUp }
            if (hasToolbar) add(host.toolbar(bar, script.fill(page.title), actions, !page.isOverAnother, goUp))
            addAll(pinned(top, bounds.copy(top = bar.bottom, bottom = body.top)))
            add(if (isLoading) host.spinner(body) else list(items, body))
            floating.forEachIndexed { index, widget -> add(floated(widget, body, index)) }
            addAll(pinned(foot, bounds.copy(top = body.bottom, bottom = end)))
            if (hasBottomBar) add(host.bottomBar(bounds.copy(top = end)) { phone.tasks.replaceFront(display, it) })
        }
        return frame.group(bounds, children).copy(resourceId = host.idOf(if (page.sheet) "design_bottom_sheet" else ""))
    }

    private fun boundsFor(length: Int): Bounds {
        val height = minOf(length, bottom - 2 * STATUS_BAR)
        return when {
            page.dialog -> Bounds(60, (bottom - height) / 2, frame.width - 60, (bottom + height) / 2)
            page.sheet -> whole.copy(top = maxOf(bottom - length - 2 * SHEET_RIM, 3 * STATUS_BAR), bottom = bottom)
            page.menu -> Bounds(frame.width - MENU - 20, STATUS_BAR + 20, frame.width - 20, STATUS_BAR + 20 + height)
            else -> whole
        }
    }

    private fun paintGround(bounds: Bounds) = when {
        page.dialog -> host.paint(Scrim(whole, DIMMED), Patch(bounds.inset(0, -20), WHITE, radius = 56))
        page.menu -> host.paint(Scrim(whole, DIMMED / 4), Patch(bounds, WHITE, radius = 20))
        page.sheet -> host.paint(
            Scrim(whole, DIMMED),
            Patch(bounds.copy(bottom = whole.bottom + 60), WHITE, radius = 60),
            Patch(bounds.band(22, 10).inset(490), HAIRLINE, radius = 5),
        )
        page.items.any { it.card != null || it.style == ItemStyle.Bubble } -> host.paint(Patch(bounds, GROUND))
        else -> host.paint(Patch(bounds, WHITE))
    }

    private fun pinned(stack: WidgetStack, area: Bounds): List<Node> {
        if (!page.isOverAnother) host.paint(Patch(area, WHITE))
        return stack.nodes(area)
    }

    private fun floated(widget: Widget, body: Bounds, index: Int): Node {
        val band = body.band(body.height - (index + 1) * FLOATING, FLOATING)
        if (widget is IconWidget) return widget.node(band.copy(left = band.right - widget.ownWidth))
        host.paint(Patch(band, host.colors.tint))
        return widget.node(band)
    }

    /** As on Android, what is scrolled out of sight is not in the tree, and a focused field is kept in sight. */
    private fun list(items: WidgetStack, body: Bounds): Node {
        val furthest = maxOf(0, items.length - body.height)
        fun fromStart(scroll: Int) = if (page.fromEnd) furthest - scroll else scroll
        val left = fromStart(visit.scroll)
        val showingFocus = items.focused?.let { maxOf(minOf(left, it.first), it.last - body.height) }
        val scroll = (showingFocus ?: left).coerceIn(0, furthest)
        fun scrollBy(pixels: Int): Boolean {
            val target = (scroll + pixels).coerceIn(0, furthest)
            if (target != scroll) host.changeVisit { copy(scroll = fromStart(target), focus = null) }
            return target != scroll
        }
        val kind = if (page.recycler) RECYCLER else "android.widget.${if (page.menu) "ListView" else "ScrollView"}"
        val traits = setOfNotNull(Trait.Scrollable.takeIf { furthest > 0 })
        return frame.add(
            Node(handle = 0, kind, body, traits = traits, children = host.cropped(body) { items.nodes(body, scroll) }),
            Behaviour(step = { scrollBy(it * maxOf(OVERLAP, body.height - OVERLAP)) }, drag = { scrollBy(it) }),
        )
    }

    private companion object {
        const val FLOATING = 200
        const val OVERLAP = 200
        const val MENU = 600
        const val SHEET_RIM = 40
        const val BATCH_MILLISECONDS = 1200
        const val RECYCLER = "androidx.recyclerview.widget.RecyclerView"
        val ERROR_LINE = Item(text = "{$ERROR}", color = "#c92a2a")
    }
}

package dev.handset.sim.screen.widgets

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.sim.apps.AppError
import dev.handset.sim.apps.AppLanguage
import dev.handset.sim.apps.Item
import dev.handset.sim.apps.ItemStyle
import dev.handset.sim.apps.OpenPage
import dev.handset.sim.apps.Script
import dev.handset.sim.apps.SimApp
import dev.handset.sim.screen.Frame
import dev.handset.sim.screen.paint.AppColors
import dev.handset.sim.screen.paint.Cropped
import dev.handset.sim.screen.paint.Painted

internal enum class Surround { Page, Group, TopBar }

/** What the widgets of one open page share. */
internal class WidgetHost(
    val frame: Frame,
    val app: SimApp,
    val visit: OpenPage,
    val changeVisit: (OpenPage.() -> OpenPage) -> Unit,
) {
    val colors = AppColors(app.color)
    private var painting = mutableListOf<Painted>()

    fun paint(vararg parts: Painted?) {
        painting.addAll(parts.filterNotNull())
    }

    /** All since the last time. */
    fun takePainting(): List<Painted> = painting.also { painting = mutableListOf() }

    /** Neither the paint nor the nodes that [build] gives reach out of [area]. */
    fun cropped(area: Bounds, build: () -> List<Node>): List<Node> {
        val outer = takePainting()
        val nodes = build()
        painting = (outer + Cropped(area, painting)).toMutableList()
        return nodes.mapNotNull { it.clippedTo(area) }
    }

    fun inLanguage(english: String, chinese: String) = if (app.language == AppLanguage.Chinese) chinese else english

    fun idOf(name: String) = if (name.isEmpty()) "" else "${app.packageName}:id/$name"

    /** The scripts of the rows that [item] shows. */
    fun rowsOf(item: Item, script: Script) = try {
        script.forEachRow(item).filter { it.holds(item.onlyIf, item.unless) }
    } catch (_: AppError) {
        emptyList()
    }

    fun widgetsOf(item: Item, script: Script, surround: Surround, rows: List<Script> = rowsOf(item, script)) =
        rows.map { widgetOf(Placing(this, item, it, surround)) }.ifEmpty {
            val note = item.empty?.let { Item(it, style = ItemStyle.Note) }
            listOfNotNull(note?.let { widgetOf(Placing(this, it, script, surround)) })
        }

    fun widgetsOf(items: List<Item>, script: Script, surround: Surround) =
        items.flatMap { widgetsOf(it, script, surround) }
}

private fun widgetOf(placing: Placing): Widget = with(placing.item) {
    when {
        field != null -> FieldWidget(placing)
        slider != null -> SliderWidget(placing)
        wheel != null -> WheelWidget(placing)
        checkbox != null -> CheckboxWidget(placing)
        radio != null -> RadioWidget(placing)
        dropdown != null -> DropdownWidget(placing)
        date != null -> DateWidget(placing)
        time != null -> TimeWidget(placing)
        picture != null -> PictureWidget(placing)
        tabs != null -> TabsWidget(placing)
        row != null -> RowWidget(placing)
        card != null -> CardWidget(placing)
        labels.isEmpty() -> IconWidget(placing)
        columns != null -> TileWidget(placing)
        style == ItemStyle.Bubble -> BubbleWidget(placing)
        style == ItemStyle.Filled || style == ItemStyle.Outlined -> PillWidget(placing)
        button != null && placing.surround == Surround.TopBar -> PillWidget(placing)
        else -> ListItemWidget(placing)
    }
}

private fun Node.clippedTo(area: Bounds): Node? =
    copy(bounds = bounds intersect area, children = children.mapNotNull { it.clippedTo(area) })
        .takeUnless { it.bounds.isEmpty }

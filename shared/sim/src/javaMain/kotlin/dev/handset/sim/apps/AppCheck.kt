package dev.handset.sim.apps

import dev.handset.schema.Place
import dev.handset.schema.YamlFile
import dev.handset.schema.asciiRegex
import dev.handset.schema.suggest
import dev.handset.sim.screen.paint.ICON_NAMES
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject

/** What the schema cannot say of an app's file. */
internal class AppCheck(private val file: YamlFile, private val app: SimApp) {
    fun run() {
        check(app.pages.isNotEmpty(), Place() + "pages") { "needs at least one page" }
        checkColorIsNoComment(Place())
        app.logo?.let { checkName(it, ICON_NAMES, Place() + "logo") }
        app.opens.forEachIndexed { index, filter ->
            checkName(filter.page, app.pages.keys, Place() + "opens" + index + "page")
            checkSteps(filter.steps, Place() + "opens" + index + "do")
        }
        app.bar.forEachIndexed { index, entry ->
            val place = Place() + "bar" + index
            checkName(entry.page, app.pages.keys, place + "page")
            checkName(entry.icon, ICON_NAMES, place + "icon")
            val page = app.pages.getValue(entry.page)
            check(!page.isOverAnother && page.dump == null, place) { "cannot lead to a dialog, sheet, menu or dump" }
        }
        for ((name, page) in app.pages) checkPage(name, page, Place() + "pages" + name)
    }

    private fun checkPage(name: String, page: Page, place: Place) {
        check(listOf(page.dialog, page.sheet, page.menu).count { it } <= 1, place) {
            "can be only one of dialog, sheet and menu"
        }
        page.popup?.let {
            checkName(it.page, app.pages.keys, place + "popup" + "page")
            val chain = generateSequence(it.page) { next -> app.pages[next]?.popup?.page }.take(app.pages.size)
            check(name !in chain, place + "popup") { "leads back to its own page" }
        }
        for ((key, items) in page.parts) {
            items.forEachIndexed { index, item -> checkItem(item, place + key + index, scrolls = key == "items") }
        }
    }

    private fun checkItem(item: Item, place: Place, scrolls: Boolean): Unit = with(item) {
        check(kindsGiven == 1 || (kindsGiven == 0 && icon != null), place) {
            "needs exactly one of text, button, field, switch, slider, wheel, checkbox, radio, dropdown, date, time, " +
                "picture, tabs, row and card, or only an icon"
        }
        val isText = text != null || button != null
        val holdsValue = tabs != null || (labels.isNotEmpty() && !isText)
        check(bind != null || !holdsValue, place) { "needs bind" }
        check((wheel ?: radio ?: dropdown) == null || options.isNotEmpty(), place) { "needs options" }
        check(each != null || (batch ?: columns) == null, place) { "needs each for batch and columns" }
        check(scrolls || (batch == null && !floats), place) { "takes batch and floats only right under a page's items" }
        check(isText || (style ?: columns) == null, place) { "takes style and columns only as a text or a button" }
        check(own == null || style == ItemStyle.Bubble, place) { "takes own only with style: bubble" }
        check(hold.isEmpty() || !holdsValue, place) { "holds a value, and so takes no hold" }
        check(description.isEmpty() || kindsGiven == 0 || picture != null, place) {
            "takes description only as an icon or a picture"
        }
        icon?.takeIf { '{' !in it }?.let { checkName(it, ICON_NAMES, place + "icon") }
        check(color == null || '{' in color || COLOR_TEXT.matches(color), place + "color") {
            "must be a colour in quotes, such as \"#e03131\""
        }
        checkColorIsNoComment(place)
        bind?.let { checkValue(it, place + "bind") }
        each?.let { checkList(it, place + "each") }
        checkSteps(steps, place + "do")
        checkSteps(hold, place + "hold")
        check(row.orEmpty().filter { (it.onlyIf ?: it.unless) == null }.sumOf { it.width ?: 0 } <= 100, place) {
            "has widths that come to more than 100"
        }
        (row ?: card)?.forEachIndexed { index, inner ->
            checkItem(inner, place + (if (row != null) "row" else "card") + index, scrolls = false)
        }
    }

    private fun checkColorIsNoComment(place: Place) =
        check((file.part(place).content as? JsonObject)?.get("color") !is JsonNull, place + "color") {
            "is empty, since # starts a comment. Put the colour in quotes"
        }

    private fun checkSteps(steps: List<Step>, place: Place) =
        steps.forEachIndexed { index, step -> checkStep(step, place + index) }

    private fun checkStep(step: Step, place: Place) {
        check(step.verbs.size == 1, place) {
            "needs exactly one of go, back, set, add, update, remove, effect, launch, load, toast and fail"
        }
        step.go?.let { checkName(it, app.pages.keys, place + "go") }
        step.set?.keys?.forEach { checkValue(it, place + "set" + it) }
        listOfNotNull(step.add, step.update, step.remove).forEach { checkList(it, place) }
    }

    private fun checkValue(name: String, place: Place) {
        if (name.startsWith(PHONE)) checkName(name, PHONE_VALUES.filterValues { it.set != null }.keys, place)
    }

    private fun checkList(name: String, place: Place) = checkName(name, app.lists.keys + PHONE_LISTS.keys, place)

    private fun checkName(name: String, known: Set<String>, place: Place) {
        if (name in known) return
        file.reject(place, "$place names \"$name\", which is unknown. ${suggest(name, known.toList())}")
    }

    private fun check(holds: Boolean, place: Place, complaint: () -> String) {
        if (!holds) file.reject(place, "$place ${complaint()}.")
    }

    private companion object {
        val COLOR_TEXT = asciiRegex(COLOR)
    }
}

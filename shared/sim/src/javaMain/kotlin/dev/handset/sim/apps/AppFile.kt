package dev.handset.sim.apps

import dev.handset.schema.Place
import dev.handset.schema.YamlFile
import dev.handset.schema.suggest
import dev.handset.sim.recorded.RecordedPageCheck
import kotlinx.serialization.serializer
import okio.Path.Companion.toPath
import okio.buffer
import okio.source

/** Throws [BadInput] with the file, the line and what is wrong there. */
fun readApp(file: YamlFile): SimApp {
    val app = file.decode(SimApp.serializer()).also { AppCheck(file, it).run() }
    return RecordedPageCheck(file, app).run()
}

/** The apps that every simulated phone has. They are written in the same format as a user's. */
internal val BUILT_IN_APPS: List<SimApp> by lazy {
    val names = "launcher systemui handset settings clock contacts messages calendar files notes browser shop " +
        "maps mail dialer"
    names.split(' ').map {
        val stream = checkNotNull(SimApp::class.java.getResourceAsStream("/apps/$it.yaml")) { "$it.yaml is missing." }
        readApp(YamlFile("$it.yaml".toPath(), stream.source().buffer().use { source -> source.readByteString() }))
    }
}

private class AppCheck(private val file: YamlFile, private val app: SimApp) {
    fun run() {
        check(app.pages.isNotEmpty(), Place() + "pages") { "needs at least one page" }
        app.opens.forEachIndexed { index, it -> checkName(it.page, app.pages.keys, Place() + "opens" + index + "page") }
        app.opens.forEachIndexed { index, filter ->
            filter.steps.forEachIndexed { at, step -> checkStep(step, Place() + "opens" + index + "do" + at) }
        }
        for ((name, page) in app.pages) {
            page.items.forEachIndexed { index, item -> checkItem(item, Place() + "pages" + name + "items" + index) }
        }
    }

    private fun checkItem(item: Item, place: Place) {
        check(item.labels.size == 1, place) { "needs exactly one of text, button, field, switch, slider and wheel" }
        check(item.bind != null || item.text != null || item.button != null, place) { "needs bind" }
        check(item.wheel == null || item.options.isNotEmpty(), place) { "needs options" }
        item.bind?.let { checkValue(it, place + "bind") }
        item.each?.let { checkList(it, place + "each") }
        item.steps.forEachIndexed { index, step -> checkStep(step, place + "do" + index) }
    }

    private fun checkStep(step: Step, place: Place) {
        check(step.verbs.size == 1, place) {
            "needs exactly one of go, back, set, add, update, remove, effect, launch, toast and fail"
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
}

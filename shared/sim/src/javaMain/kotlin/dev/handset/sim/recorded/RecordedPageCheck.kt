package dev.handset.sim.recorded

import dev.handset.schema.Place
import dev.handset.schema.YamlFile
import dev.handset.schema.suggest
import dev.handset.sim.apps.Page
import dev.handset.sim.apps.SimApp
import okio.FileSystem
import okio.Path.Companion.toPath

/** Checks the pages that are dumps without opening their files. */
internal class RecordedPageCheck(private val file: YamlFile, private val app: SimApp) {
    private val disk = FileSystem.SYSTEM
    private val folder by lazy { disk.canonicalize(file.path.parent ?: ".".toPath()) }

    /** The app with those files named in full, since a stored phone outlives the working folder. */
    fun run(): SimApp = app.copy(
        pages = app.pages.mapValues { (name, page) ->
            checked(page, Place() + "pages" + name)
        },
    )

    private fun checked(page: Page, place: Place): Page {
        if (page.dump == null) {
            check(page.screenshot == null && page.paths.isEmpty(), place) { "needs a dump for a screenshot or paths" }
            return page
        }
        check(page.allItems.isEmpty() && !page.isOverAnother && page.loads == 0, place) {
            "is a dump, and so takes no items, dialog or loads"
        }
        page.paths.forEachIndexed { index, path -> checkPath(path, place + "paths" + index) }
        return page.copy(
            dump = fileAt(page.dump, place + "dump"),
            screenshot = page.screenshot?.let { fileAt(it, place + "screenshot") },
        )
    }

    private fun checkPath(path: PagePath, place: Place) = with(path) {
        check(verbs.size == 1, place) { "needs exactly one of tap, hold, scroll, type and key" }
        check(type == null || within != null, place) { "needs in, the field that was typed into" }
        check(within == null || type != null || scroll != null, place) { "takes in only with type or scroll" }
        check(this.place?.isBlank() != true, place) { "needs a label, a #resource_id or a point" }
        check(to != null || leaves, place) { "needs to or leaves" }
        if (to != null && to !in app.pages) {
            file.reject(
                place + "to",
                "${place + "to"} names \"$to\", which is unknown. ${suggest(to, app.pages.keys.toList())}",
            )
        }
    }

    /** What a page shows goes to the model, so an app from someone else must not reach other files. */
    private fun fileAt(relative: String, place: Place): String {
        val named = folder / relative.replace('\\', '/')
        check('\u0000' !in relative && named.toFile().isFile, place) { "names $named, which is not a file" }
        val real = disk.canonicalize(named)
        check(real.toFile().startsWith(folder.toFile()), place) { "names $real, which is outside the app's folder" }
        return "$real"
    }

    private fun check(holds: Boolean, place: Place, complaint: () -> String) {
        if (!holds) file.reject(place, "$place ${complaint()}.")
    }
}

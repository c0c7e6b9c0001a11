package dev.handset.sim.recorded

import dev.handset.device.PictureFormat
import dev.handset.device.Trait
import dev.handset.scenario.Replacement
import dev.handset.schema.BadInput
import dev.handset.schema.YamlFile
import dev.handset.schema.toYaml
import dev.handset.sim.apps.OWN_PACKAGE
import dev.handset.sim.apps.Page
import dev.handset.sim.apps.SimApp
import dev.handset.tools.pictures.pictureFormatOf
import dev.handset.tools.screen.TreeFacts
import kotlinx.serialization.json.Json
import okio.ByteString.Companion.toByteString
import okio.FileSystem
import okio.IOException
import okio.Path

/** Which screenshots an app keeps. Text cannot be replaced in one. */
enum class KeptScreenshots { Safe, All, None }

class ImportChoices(
    val label: String? = null,
    val hidden: List<String> = emptyList(),
    val kept: List<String> = emptyList(),
    val screenshots: KeptScreenshots = KeptScreenshots.Safe,
)

/** A [recording] as the files of a simulated app, with stand-ins for its personal text. */
class ImportedApp(private val recording: AppRecording, private val choices: ImportChoices) {
    private val screens = recording.screens
    private val personal = PersonalText(screens, choices.hidden, choices.kept)
    private val dumps = screens.associateWith { xmlOf(personal.replacedIn(it.hierarchy)) }
    private val trees = dumps.mapValues { treeOf(it.value) }

    private val names: Map<String, String> = screens.groupBy { stemOf(it.activity) }
        .flatMap { (stem, alike) -> alike.mapIndexed { index, screen -> screen.id to "$stem-${index + 1}" } }.toMap()

    private val formats = screens.associateWith { it.screenshot?.let(::formatOf) }.filterValues { it != null }

    private val withScreenshot: Set<TakenScreen> = when (choices.screenshots) {
        KeptScreenshots.All -> formats.keys
        KeptScreenshots.Safe -> formats.keys - revealing()
        KeptScreenshots.None -> emptySet()
    }

    val app = SimApp(
        packageName = recording.packageName,
        label = choices.label ?: labelOf(recording.packageName),
        pages = screens.associate { names.getValue(it.id) to pageOf(it) },
    )

    val replacements: List<Replacement> get() = personal.replacements

    val notes: List<String> = recording.notes + buildList {
        val others = trees.values.mapNotNull { it.frontApp?.packageName }.toSortedSet() - app.packageName
        if (others.isNotEmpty()) add("It has screens of other apps that it led to: ${others.joinToString()}.")
        val missing = screens.size - formats.size
        if (missing > 0) add("The recording has no screenshot of ${counted(missing, "screen")}.")
        val withheld = formats.size - withScreenshot.size
        if (withheld > 0 && choices.screenshots == KeptScreenshots.Safe) {
            add(
                "Left out ${counted(
                    withheld,
                    "screenshot",
                )} that may show replaced text, or text that is in no tree. " +
                    "Those pages are drawn instead. --screenshots all keeps them as they are.",
            )
        }
    }

    /** Writes all or nothing, and returns the app's file. */
    fun writeTo(folder: Path): Path {
        checkFree(folder)
        val yaml = toYaml(Json.encodeToJsonElement(SimApp.serializer(), app)).encodeToByteArray()
        if (yaml.size > YamlFile.LIMIT_MIB * 1024 * 1024) {
            throw BadInput(
                "The recording has too many steps for an app's file, whose limit is ${YamlFile.LIMIT_MIB} MiB.",
            )
        }
        disk.createDirectories(folder)
        disk.createDirectory(folder / SCREENS, mustCreate = true)
        try {
            for (screen in screens) {
                val page = app.pages.getValue(names.getValue(screen.id))
                disk.write(folder / checkNotNull(page.dump)) { writeUtf8(dumps.getValue(screen)) }
                page.screenshot?.let { disk.copy(checkNotNull(screen.screenshot), folder / it) }
            }
            disk.write(folder / FILE) { write(yaml) }
        } catch (failure: IOException) {
            listOf(SCREENS, FILE).forEach { disk.deleteRecursively(folder / it) }
            throw failure
        }
        return folder / FILE
    }

    private fun pageOf(screen: TakenScreen): Page {
        val stem = "$SCREENS/${names.getValue(screen.id)}"
        val spots = TouchSpots(trees.getValue(screen))
        fun noted(place: String) = pointIn(place)?.let { point ->
            val label = spots.targetAt(point)?.walk().orEmpty().filter { Trait.Password !in it.traits }
                .let { nodes -> nodes.map { it.text } + nodes.map { it.description } }.find { it.isNotBlank() }
            placeAt(point, label?.let(::asNote).orEmpty())
        }
        val paths = screen.paths.map { path ->
            val typed = path.type?.let(personal::replaced)
            path.copy(tap = path.tap?.let(::noted), hold = path.hold?.let(::noted), type = typed, to = names[path.to])
        }
        val extension = if (formats[screen] == PictureFormat.Png) "png" else "jpg"
        return Page(
            dump = "$stem.xml",
            screenshot = "$stem.$extension".takeIf {
                screen in withScreenshot
            },
            paths = paths,
        )
    }

    /** The screens whose screenshots may show what was replaced, or text that nobody could check. */
    private fun revealing(): Set<TakenScreen> {
        val facts = trees.mapValues { TreeFacts(it.value, OWN_PACKAGE) }
        val found = screens.filterTo(mutableSetOf()) { personal.isIn(it.hierarchy) || facts.getValue(it).mayHideText }
        val dialogs = screens.filter { facts.getValue(it).isDialog }
        // The page behind a dialog is in its screenshot, and not in its tree.
        do {
            val activities = found.mapTo(mutableSetOf()) { it.activity }
            val next = found.flatMap { it.paths }.mapTo(mutableSetOf()) { it.to }
        } while (found.addAll(dialogs.filter { it.activity in activities || it.id in next }))
        return found
    }

    companion object {
        private const val FILE = "app.yaml"
        private const val SCREENS = "screens"
        private const val NOTE_LENGTH = 30
        private const val NAME_LENGTH = 40
        private val disk = FileSystem.SYSTEM

        /** Throws [BadInput] if writing an app there would replace anything. */
        fun checkFree(folder: Path) {
            if (folder.toFile().isFile) throw BadInput("$folder is a file, not a folder.")
            listOf(FILE, SCREENS).map {
                folder / it
            }.find(disk::exists)?.let { throw BadInput("$it is there already.") }
        }

        private fun formatOf(file: Path): PictureFormat? {
            val start = file.toFile().inputStream().use { it.readNBytes(32) }.toByteString()
            return pictureFormatOf(start, file.name)?.takeIf { it == PictureFormat.Png || it == PictureFormat.Jpeg }
        }

        /** `com.example/.ui.NoteListActivity` gives `note-list`. */
        private fun stemOf(activity: String) = activity.takeLastWhile { it !in "./$" }.removeSuffix("Activity")
            .replace(Regex("(?<=[a-z])(?=[A-Z])"), "-").lowercase().filter { it in 'a'..'z' || it in "-0123456789" }
            .take(NAME_LENGTH).ifEmpty { "screen" }

        private fun labelOf(packageName: String) = packageName.split('.')
            .run { lastOrNull { it !in setOf("app", "android", "debug") } ?: last() }
            .take(NAME_LENGTH).replaceFirstChar(Char::uppercase)

        private fun asNote(label: String) = label.map { if (it.isLetterOrDigit() || it in ".'-&+") it else ' ' }
            .joinToString("").replace(Regex(" +"), " ").take(NOTE_LENGTH).trim()
    }
}

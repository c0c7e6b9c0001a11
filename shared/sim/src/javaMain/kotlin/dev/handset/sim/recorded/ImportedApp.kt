package dev.handset.sim.recorded

import dev.handset.device.PictureFormat
import dev.handset.device.Trait
import dev.handset.scenario.ExportedApp
import dev.handset.scenario.Replacement
import dev.handset.schema.BadInput
import dev.handset.schema.YamlFile
import dev.handset.schema.toYaml
import dev.handset.sim.apps.OWN_PACKAGE
import dev.handset.sim.apps.Page
import dev.handset.sim.apps.SimApp
import dev.handset.tools.files.counted
import dev.handset.tools.pictures.pictureFormatOf
import dev.handset.tools.screen.TreeFacts
import kotlinx.serialization.json.Json
import okio.Buffer
import okio.ByteString.Companion.encodeUtf8
import okio.FileSystem
import okio.IOException
import okio.Path
import okio.Source

/** Which screenshots an app keeps. Text cannot be replaced in one. */
enum class KeptScreenshots { Safe, All, None }

class ImportChoices(
    val label: String? = null,
    val hidden: List<String> = emptyList(),
    val kept: List<String> = emptyList(),
    val screenshots: KeptScreenshots = KeptScreenshots.Safe,
)

/** A [recording] as the files of a simulated app, with stand-ins for its personal text. */
class ImportedApp internal constructor(
    recording: AppRecording,
    choices: ImportChoices,
    private val personal: PersonalText,
) {
    constructor(recording: AppRecording, choices: ImportChoices) :
        this(recording, choices, PersonalText(recording.screens, names = emptyList(), choices.hidden, choices.kept))

    private val screens = recording.screens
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

    val summary = ExportedApp(app.label, app.pages.size, app.pages.values.sumOf { it.paths.size }, withScreenshot.size)

    val replacements: List<Replacement> get() = personal.replacements

    val notes: List<String> = recording.notes + buildList {
        val others = trees.values.mapNotNull { it.frontApp?.packageName }.toSortedSet() - app.packageName
        if (others.isNotEmpty()) add("It has screens of other apps that it led to: ${others.joinToString()}.")
        val missing = screens.size - formats.size
        if (missing > 0) add("The recording has no screenshot of ${counted(missing, "screen")}.")
        val withheld = formats.size - withScreenshot.size
        if (withheld > 0 && choices.screenshots == KeptScreenshots.Safe) {
            val why = "that may show replaced text, or text that is in no tree"
            val rest = "Those pages are drawn instead. --screenshots all keeps them as they are."
            add("Left out ${counted(withheld, "screenshot")} $why. $rest")
        }
    }

    /** By their paths in the app's folder, with the app's own file last. */
    internal fun files(): Map<String, () -> Source> = buildMap {
        val yaml = toYaml(Json.encodeToJsonElement(SimApp.serializer(), app)).encodeUtf8()
        val limit = YamlFile.LIMIT_MIB
        if (yaml.size > limit * 1024 * 1024) {
            throw BadInput("The recording has too many steps for an app's file, whose limit is $limit MiB.")
        }
        for (screen in screens) {
            val page = app.pages.getValue(names.getValue(screen.id))
            put(checkNotNull(page.dump)) { Buffer().writeUtf8(dumps.getValue(screen)) }
            page.screenshot?.let { put(it, checkNotNull(screen.screenshot)::open) }
        }
        put(FILE) { Buffer().write(yaml) }
    }

    /** Writes all or nothing, and returns the app's file. */
    fun writeTo(folder: Path): Path {
        checkFree(folder)
        val files = files()
        disk.createDirectories(folder)
        disk.createDirectory(folder / SCREENS, mustCreate = true)
        try {
            for ((path, content) in files) disk.write(folder / path) { content().use(::writeAll) }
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
        val screenshot = "$stem.$extension".takeIf { screen in withScreenshot }
        return Page(dump = "$stem.xml", screenshot = screenshot, paths = paths)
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
        internal const val FILE = "app.yaml"
        private const val SCREENS = "screens"
        private const val NOTE_LENGTH = 30
        private const val NAME_LENGTH = 40
        private val disk = FileSystem.SYSTEM

        /** Throws [BadInput] if writing an app there would replace anything. */
        fun checkFree(folder: Path) {
            if (folder.toFile().isFile) throw BadInput("$folder is a file, not a folder.")
            val taken = listOf(folder / FILE, folder / SCREENS).find(disk::exists)
            if (taken != null) throw BadInput("$taken is there already.")
        }

        private fun formatOf(picture: TakenPicture): PictureFormat? {
            val start = Buffer().also { buffer -> picture.open().use { it.read(buffer, 32) } }.readByteString()
            return pictureFormatOf(start, "")?.takeIf { it == PictureFormat.Png || it == PictureFormat.Jpeg }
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

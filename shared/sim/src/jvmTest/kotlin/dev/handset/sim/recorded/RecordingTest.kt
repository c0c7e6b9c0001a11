package dev.handset.sim.recorded

import dev.handset.device.MAIN_DISPLAY
import dev.handset.sim.readPhoneFile
import dev.handset.sim.recorded.GeneratedRecording.Companion.HOME
import dev.handset.sim.recorded.GeneratedRecording.Row
import dev.handset.sim.screen.ScreenTest
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import java.awt.Color
import java.io.File

abstract class RecordingTest : ScreenTest() {
    protected val source get() = folder.resolve("droidbot")
    protected val out get() = folder.resolve("jotter")
    protected val page get() = phone.tasks.front(MAIN_DISPLAY)?.page

    protected fun record(steps: GeneratedRecording.() -> Unit) = GeneratedRecording(source).apply {
        state("home", Row("Private wallpaper"), activity = HOME)
        steps()
        finish()
    }

    /** A list of notes, with one of each kind of step. */
    protected fun recordJotter() = record {
        state("welcome", Row("Welcome", "TextView"), Row("Begin"), isDialog = true, color = Color.RED)
        state("list", Row("Milk"), Row("New"), Row("Archive"), Row("Help"), color = Color.GREEN)
        state("more", Row("Eggs"))
        state("menu", Row("Pin"), isDialog = true)
        state("blank", Row("", "EditText"), Row("Keep"), activity = "${GeneratedRecording.APP}/.EditActivity")
        state(
            "typed",
            Row("Tea, (green)", "EditText"),
            Row("Keep"),
            activity = "${GeneratedRecording.APP}/.EditActivity",
        )
        state("swiped", Row("New"))
        start("home", "welcome")
        touch("welcome", 1, "list", soon = "unsaved")
        scroll("list", "DOWN", "more")
        scroll("more", "DOWN", "more")
        scroll("more", "UP", "list")
        hold("list", 0, "menu")
        key("menu", "BACK", "list")
        touch("list", 3, "list")
        key("list", "BACK", "home")
        start("home", "list")
        touch("list", 1, "blank")
        type("blank", 0, "Tea, (green)", "typed")
        touch("typed", 1, "list")
        scroll("list", "RIGHT", "swiped", row = 0)
    }

    protected fun imported(choices: ImportChoices = ImportChoices()) =
        ImportedApp(readDroidBotRecording(source.toOkioPath()), choices)

    /** Imports the recording, and gives a phone that has it. */
    protected fun install(choices: ImportChoices = ImportChoices(), screen: String = ""): ImportedApp =
        imported(choices).also {
            it.writeTo(out.toOkioPath())
            givePhone(screen)
        }

    protected fun givePhone(screen: String = "") {
        val file = folder.resolve("phone.yaml").apply { writeText("apps: [jotter/app.yaml]\n$screen") }
        given(base, ui = readPhoneFile(FileSystem.SYSTEM, file.toOkioPath()).ui)
    }

    protected fun open() = text("app_launch", """{"app": "Jotter"}""")

    protected val writtenFiles: List<File> get() = out.walk().filter { it.isFile }.toList()
}

package dev.handset.desktop

import dev.handset.desktop.host.Home
import dev.handset.desktop.scripted.ModelReply
import dev.handset.log.Unrecognised
import dev.handset.projection.Row
import dev.handset.schema.at
import dev.handset.schema.listAt
import dev.handset.schema.parseJson
import dev.handset.schema.textAt
import dev.handset.session.transcriptOf
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.jsonArray
import okio.Path.Companion.toOkioPath
import java.awt.image.BufferedImage
import java.io.File
import java.util.zip.GZIPInputStream
import javax.imageio.ImageIO
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

class DataTest : ProductTest() {
    private val echo by lazy { model { ModelReply.Say("Heard ${it.prompts.joinToString()}") } }

    private fun picture(size: Int) = "$size.png".also {
        ImageIO.write(BufferedImage(size, size, BufferedImage.TYPE_INT_RGB), "png", folder.resolve(it))
    }

    private fun say(session: String, prompt: String, vararg more: String) =
        echo.run("--session", session, "--images", *more, prompt = prompt)

    private fun filesIn(path: String) = home.resolve(path).walk().filter { it.isFile }.toList()

    @Test
    fun aLostOrDamagedEngineLogIsRebuiltFromTheDatabase() {
        val harms = listOf<(File) -> Unit>(
            { it.delete() },
            { it.writeBytes(it.readBytes().let { bytes -> bytes.copyOf(bytes.size / 2) }) },
            { it.writeText("not a log") },
        )
        say("s", "0")
        for ((index, harm) in harms.withIndex()) {
            harm(filesIn("engine/sessions").single { it.extension == "zstd" })
            assertEquals("Heard ${(0..index + 1).joinToString()}", say("s", "${index + 1}").json.textAt("text"))
        }
        assertEquals("not a log", filesIn("engine/sessions").single { it.extension == "damaged" }.readText())
    }

    @Test
    fun aThreeMegabyteAnswerOpensAndGoesOn() {
        val long = """{"choices":[{"delta":{"content":"${"长".repeat(1_000_000)}"},"finish_reason":"stop"}]}"""
        val model = model(ModelReply.Raw(200, "text/event-stream", "data: $long\n\ndata: [DONE]\n\n"))
        assertEquals(0, model.run("--session", "s").status)
        val turn = handset("sessions", "show", "s", "--json").json.listAt("turns").single()
        assertEquals(1_000_000, turn.textAt("result", "text")?.length)
        assertEquals(0, say("s", "more").status)
    }

    @Test
    fun deletingLeavesNoTraceButAnImageThatAnotherConversationHas() {
        say("keep", "Look", "--image", picture(8))
        val before = filesIn(".").toSet()
        say("我的 ..", "xylophone ${"long ".repeat(5000)}", "--image", picture(8), "--image", picture(9))
        assertEquals(2, handset("sessions", "search", "xylo", "--json").json.jsonArray.size)
        assertEquals(0, handset("sessions", "delete", "我的 ..").status)
        assertEquals(before, filesIn(".").toSet())
        assertEquals(emptyList(), filesIn(".").filter { "xylophone" in it.readText() })
        assertEquals("[]", handset("sessions", "search", "xylo", "--json").out.trim())
    }

    @Test
    fun namesThatWindowsWouldTakeForADriveOrAFolderAreOnlyNames() {
        val names = listOf("Q: questions.txt", "a\\b.txt", "..\\..\\..\\..\\..\\..\\..\\..\\engine")
        val writes = names.map { ModelReply.CallTool("write", """{"file_path":${JsonPrimitive(it)},"content":"x"}""") }
        val run = model(*writes.toTypedArray()).run("--session", "s", "--answer", "allow")
        val written = run.json.listAt("effects").map { it.textAt("path")?.substringAfterLast('/') }
        assertEquals(names.toSet(), written.toSet(), run.out)
        say("other", "Hi")
        val temporary = home.resolve("mcp-phone/files/data/data/dev.handset/cache/tmp").apply { mkdirs() }
        (names + "..\\..\\..\\..\\..\\..\\..\\engine").forEach { temporary.resolve(it).writeText("x") }

        assertEquals("Deleted s.\n", handset("sessions", "delete", "s").out)
        assertEquals(emptyList(), filesIn(".").filter { it.name in names })
        assertEquals(1, filesIn("engine/sessions").size)
    }

    @Test
    fun aDeletionWithNoEngineIsCaughtUpBeforeTheIdIsUsedAgain() {
        say("s", "secret", "--image", picture(8))
        val deleted = handset("sessions", "delete", "s", env = mapOf("HANDSET_NODE" to "$folder/no-node"))
        assertEquals(0, deleted.status)
        assertContains(deleted.err, "stays until the engine next runs")
        assertEquals("[]", handset("sessions", "--json").out.trim())
        assertEquals(1, filesIn("engine/attachments").size)

        assertEquals("Heard fresh", say("s", "fresh").json.textAt("text"))
        assertEquals(emptyList(), filesIn("engine/attachments"))
        assertEquals("Heard fresh, more", say("s", "more").json.textAt("text"))
    }

    @Test
    fun aBackupRestoresConversationsImagesAndSettingsButNoKey() {
        echo.run("--session", "s", "--images", "--image", picture(8), env = mapOf("HANDSET_API_KEY" to "sk-secret"))
        handset("modes", "add", projectRoot.resolve("examples/mode.yaml").path)
        val shown = handset("sessions", "show", "s", "--json").out
        assertEquals("Wrote 1 conversation to b.backup.\n", handset("backup", "b.backup").out)
        assertContains(handset("backup", "b.backup").complaint(2), "exists already")
        val bytes = folder.resolve("b.backup").readBytes()
        assertFalse("sk-secret" in GZIPInputStream(bytes.inputStream()).reader().readText())

        home.renameTo(folder.resolve("old"))
        folder.resolve("cut").writeBytes(bytes.copyOf(bytes.size - 4))
        assertContains(handset("restore", "cut").complaint(2), "damaged or cut short")
        assertContains(handset("restore", picture(8)).complaint(2), "is not a Handset backup")
        assertEquals(parseJson("""["s"]"""), handset("restore", "b.backup", "--json").json.at("added"))
        assertEquals(shown, handset("sessions", "show", "s", "--json").out)
        assertContains(handset("modes").out, "quiet")
        assertEquals("Heard Go, again", say("s", "again").json.textAt("text"))
        assertContains("${echo.requests.last().body}", "data:image/png")
        assertEquals(parseJson("""["s"]"""), handset("restore", "b.backup", "--json").json.at("kept"))
    }

    @Test
    fun anExportKeepsTheUsersTextAsText() {
        model(mute, ModelReply.Say("**Done**\n```sh\nls")).run("--session", "s", "--answer", "allow", prompt = "<b>#1")
        val markdown = handset("sessions", "export", "s").out
        assertContains(markdown, "## You\n\n\\<b\\>\\#1\n\n**volume\\_set** (succeeded)\n\n```\n${mute.arguments}")
        assertTrue(markdown.endsWith("## Handset\n\n**Done**\n```sh\nls\n```\n"), markdown)
    }

    @Test
    fun theEnginesErrorLogRotates() {
        say("s", "one")
        home.resolve("logs/engine.log").writeText("x".repeat(2_000_000))
        say("s", "two")
        assertEquals(listOf(false, true), filesIn("logs").sorted().map { it.length() > 1_000_000 })
    }

    @Test
    fun theHomeOfTheFirstFormatOpensAndGoesOn() = checkFrozenHome(format = 1)

    @Test
    fun theHomeOfTheSecondFormatOpensAndGoesOn() {
        checkFrozenHome(format = 2)
        val stored = Home(home.toOkioPath())
        val events = stored.withSessions { it.read("streamed").toList() }
        assertEquals((0L..<events.size).toList(), events.map { it.seq })
        val rows = stored.withSessions { it.transcriptOf("streamed").rows to it.tailOf("streamed").rows }
        assertEquals(List(3) { "One word at a time, in order." }, rows.first.mapNotNull { (it as? Row.Reply)?.text })
        assertEquals(rows.first.takeLast(3), rows.second)
    }

    @Test
    fun theHomeOfTheThirdFormatOpensAndGoesOn() {
        checkFrozenHome(format = 3)
        for (where in listOf("$home", "restored")) {
            val grants = handset("grants", "--json", "--home", where).json.jsonArray
            assertContains(grants.map { it.textAt("scope") to it.textAt("lasts") }, "sound" to "always")
        }
    }

    private fun checkFrozenHome(format: Int) {
        val frozen = projectRoot.resolve("desktopHarness/src/test/resources/home-format-$format.tar.gz")
        assertEquals(0, start(listOf("tar", "xzf", frozen.path)).finish().status)
        folder.resolve(".handset").renameTo(home.apply { parentFile.mkdirs() })
        assertEquals(0, handset("restore", "format-$format.backup", "--home", "restored").status)
        for (where in listOf("$home", "restored")) {
            val hits = handset("sessions", "search", "迟到", "--json", "--home", where).json.jsonArray
            assertEquals(listOf("demo"), hits.map { it.textAt("session") })
            assertContains(handset("rules", "--home", where).out, "Every day at 22:30")
            assertEquals("CNY", handset("budget", "--json", "--home", where).json.textAt("dailyCostLimit", "currency"))
        }
        assertContains(handset("modes").out, "quiet")
        assertEveryKnownEventDecodes("demo")
        val model = model(ModelReply.CallTool("sms_read"))
        val run = model.run("--session", "demo", "--images", "--answer", "allow")
        assertContains(run.json.textAt("text").orEmpty(), "I'm running late.")
        assertEquals(listOf("Text Sam that I'm running late", "我会迟到", "Go"), model.requests.last().prompts)
        assertContains("${model.requests.last().body}", "data:image/png")
        assertEquals(emptyList(), filesIn("engine/sessions").filter { it.extension == "damaged" })
        assertEveryKnownEventDecodes("demo")
    }

    private fun assertEveryKnownEventDecodes(session: String) {
        val events = Home(home.toOkioPath()).withSessions { it.read(session).toList() }
        val unread = events.filter { it.data is Unrecognised }.map { it.type }.toSet()
        assertEquals(emptySet(), unread - UNREAD_TYPES)
    }

    private companion object {
        val UNREAD_TYPES = setOf("step/end", "request/context", "session/end-seed")
    }
}

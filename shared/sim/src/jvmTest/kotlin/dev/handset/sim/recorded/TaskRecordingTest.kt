package dev.handset.sim.recorded

import dev.handset.capability.ErrorCode
import dev.handset.scenario.ExportedRecording
import dev.handset.schema.YamlFile
import dev.handset.sim.SimPhone
import dev.handset.sim.appOf
import dev.handset.sim.apps.OWN_PACKAGE
import dev.handset.sim.apps.UiState
import dev.handset.sim.apps.readApp
import dev.handset.sim.screen.ScreenTest
import dev.handset.tools.deviceTools
import dev.handset.tools.screen.recording.ScreenRecordings
import okio.Buffer
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import java.util.zip.ZipInputStream
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

class TaskRecordingTest : ScreenTest() {
    private val recordings = ScreenRecordings()

    override fun toolsOf(phone: SimPhone) = deviceTools(phone, scope, recordings = recordings)

    private val club = appOf(
        """
        package: com.example.club
        label: Club
        pages:
          home:
            title: Club
            items:
              - {button: Members, do: [{go: members}]}
              - {button: Log in, do: [{go: login}]}
              - {button: Rules, do: [{go: members}]}
          members:
            title: Members
            loads: 8000
            items: [${(1..40).joinToString { "{text: Row $it}" }}, {text: "Mia, +15550101"}]
          login:
            title: Login
            items:
              - {field: Email, bind: email}
              - {field: Password, bind: password, password: true}
        """.trimIndent(),
    )

    private fun record(task: () -> Unit) {
        given(base, ui = UiState(listOf(club)))
        recordings.start(CONVERSATION)
        task()
    }

    private fun exported(hidden: List<String> = emptyList(), allScreenshots: Boolean = false) =
        TaskExport.export(recordings.byConversation.value.getValue(CONVERSATION), listOf("Mia"), hidden, allScreenshots)

    private fun filesOf(exported: ExportedRecording): Map<String, ByteArray> =
        ZipInputStream(Buffer().also(exported.writeZip).inputStream()).use { zip ->
            generateSequence { zip.nextEntry }.associate { it.name to zip.readBytes() }
        }

    private fun installRecorded() {
        val files = filesOf(exported())
        recordings.discard(CONVERSATION)
        for ((path, bytes) in files) folder.resolve("out/$path").apply { parentFile.mkdirs() }.writeBytes(bytes)
        val apps = files.keys.filter { it.endsWith("app.yaml") }
            .map { readApp(YamlFile(FileSystem.SYSTEM, folder.resolve("out/$it").toOkioPath())) }
        given(base, ui = UiState(apps))
    }

    private fun open(app: String = "Club") = text("app_launch", """{"app": "$app"}""")

    private fun back() = text("screen_key", """{"key": "back"}""")

    private fun findLastMember(): String {
        open()
        tap("Members")
        text("screen_wait", """{"text": "Row 1"}""")
        return text("screen_scroll", """{"until": "+1555"}""")
    }

    @Test
    fun theTaskRunsAgainOnWhatWasRecordedAndOtherStepsSaySo() {
        record {
            findLastMember()
            repeat(2) { back() }
        }
        installRecorded()
        assertContains(findLastMember(), "Alder, +15550100001")
        assertContains(back(), "Log in")
        assertContains(failure(ErrorCode.Failed, "screen_tap", """{"text": "Rules"}"""), "played from a recording")
        back()
        assertEquals("com.android.launcher3", phone.screen.appInFront())
    }

    @Test
    fun aListThatWasCollectedCanBeCollectedAgain() {
        fun collect(): String {
            open()
            tap("Members")
            text("screen_wait", """{"text": "Row 1"}""")
            return text("screen_collect")
        }
        record { assertContains(collect(), "Collected 41 rows") }
        installRecorded()
        assertContains(collect(), "Collected 41 rows, from the top. That is the end")
    }

    @Test
    fun personalTextIsInNoFileAndItsScreenshotsAreLeftOut() {
        record {
            open()
            tap("Log in")
            tap("Email")
            type("Email", "mia@mail.test")
            type("Password", "tulip-lantern")
        }
        val exported = exported(hidden = listOf("Rules"))
        val all = filesOf(exported).values.joinToString { it.decodeToString() } + exported.texts
        for (secret in listOf("mia@mail.test", "tulip-lantern", "Rules")) assertFalse(secret in all, secret)
        assertEquals(setOf("Rules", "mia@mail.test", "a password"), exported.replacements.map { it.original }.toSet())
        assertContains(exported.texts, "person1@example.com")
        assertEquals(1, exported.apps.single().screenshots)
        assertEquals(2, exported(hidden = listOf("Rules"), allScreenshots = true).apps.single().screenshots)

        installRecorded()
        open()
        tap("Log in")
        assertContains(type("Email", "person1@example.com"), "person1@example.com")
    }

    @Test
    fun eachAppThatWasOpenedGetsAFolderAndTheHomeScreenAndTheShadeNone() {
        record {
            text("screen_read")
            open()
            text("screen_key", """{"key": "notifications"}""")
            back()
            open("Notes")
        }
        assertEquals(listOf("Club" to 0, "Notes" to 0), exported().apps.map { it.label to it.paths })
        assertContains(filesOf(exported()).getValue("phone.yaml").decodeToString(), "- com.example.club/app.yaml")
    }

    @Test
    fun aPageBesideHandsetsOwnGetsNoScreenshot() {
        fun picturesBeside(app: String): List<Boolean> {
            val upper = """<node package="$app" text="Chat" bounds="[0,0][1000,1000]"/>"""
            val lower = """<node package="com.example.shop" text="Tea" bounds="[0,1000][1000,2000]"/>"""
            given(base, ui = dumpUi("<hierarchy>$upper$lower</hierarchy>"))
            recordings.discard(CONVERSATION)
            recordings.start(CONVERSATION)
            text("screen_read")
            return recordings.byConversation.value.getValue(CONVERSATION).visits.map { it.screen.picture != null }
        }
        assertEquals(listOf(true), picturesBeside("com.example.other"))
        assertEquals(listOf(false), picturesBeside(OWN_PACKAGE))
    }

    @Test
    fun nothingIsKeptOfAConversationThatDidNotAsk() {
        given(base, ui = UiState(listOf(club)))
        recordings.start("another")
        open()
        assertEquals(listOf(0), recordings.byConversation.value.values.map { it.screenCount })
    }

    private companion object {
        const val CONVERSATION = "direct"
    }
}

package dev.handset.sim.recorded

import dev.handset.schema.BadInput
import dev.handset.sim.recorded.GeneratedRecording.Companion.APP
import dev.handset.sim.recorded.GeneratedRecording.Row
import okio.IOException
import okio.Path.Companion.toOkioPath
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse

class DroidBotImportTest : RecordingTest() {
    private val ImportedApp.moves get() = app.pages.mapValues { (name, page) ->
        page.paths.filter {
            it.leaves ||
                it.to != name
        }
    }
    private val ImportedApp.pictured get() = app.pages.filterValues { it.screenshot != null }.keys
    private val writtenText get() = writtenFiles.filter { it.extension != "png" }.joinToString { it.readText() }

    private fun complaint() = assertFailsWith<BadInput> { imported() }.message

    @Test
    fun theGraphAloneHasTheSameMoves() {
        recordJotter()
        val whole = imported().moves.mapValues { (_, paths) -> paths.map { if (it.leaves) it.copy(to = null) else it } }
        source.resolve("events").deleteRecursively()
        assertEquals(whole, imported().moves)
    }

    @Test
    fun theEventsAloneLackOnlyWhatEndedLate() {
        recordJotter()
        val whole = imported().moves
        source.resolve("utg.js").delete()
        assertEquals(whole + ("note-list-1" to emptyList()), imported().moves)
        assertContains(imported().notes.single(), "Left out 1 step that led to the shade, or to a screen that was not")
    }

    @Test
    fun onlyTheAppAndWhatItLedToAreKept() {
        record {
            state("list", Row("Attach"), Row("Pull"), Row("Either"))
            state("picker", Row("Photos"), activity = "com.example.picker/.Pick")
            state("chat", Row("Private chat"), activity = "com.example.chat/.Chat")
            state("shade", Row("Private notification"), app = "com.android.systemui")
            start("home", "list")
            touch("list", 0, "picker")
            touch("list", 1, "shade")
            touch("list", 2, "list")
            touch("list", 2, "picker")
            key("list", "MENU", "picker")
        }
        val app = install()
        assertEquals(
            listOf("tap Attach @200,150", "tap Either @200,350"),
            app.moves.getValue("note-list-1").map {
                it.wording
            },
        )
        assertFalse("Private" in writtenText)
        assertEquals(
            listOf(
                "Left out 1 step that no screen tool can take.",
                "Left out 1 step that led to the shade, or to a screen that was not saved.",
                "Kept the first end of 1 step that had several.",
                "It has screens of other apps that it led to: com.example.picker.",
            ),
            app.notes,
        )
    }

    private fun recordAccount() = record {
        val secret = """"is_password": true,"""
        state("login", Row("Password", "EditText", secret), Row("About <&> \"us\"\n😀"))
        state("filled", Row("•••••••••••", "EditText", secret), Row("Enter"))
        state(
            "account",
            Row("ana@mail.test"),
            Row("Ana Ruiz", more = """"content_description": "+34 612 345 678","""),
            activity = "$APP/.Account",
        )
        state("confirm", Row("Sure?"), activity = "$APP/.Confirm", isDialog = true)
        state("web", Row("Terms"), Row("", "WebView"), activity = "$APP/.Web")
        start("home", "login")
        type("login", 0, "tr0ub4dor&3", "filled")
        touch("filled", 1, "account")
        touch("account", 0, "confirm")
    }

    @Test
    fun personalTextIsInNoFileAndItsScreenshotsAreLeftOut() {
        recordAccount()
        val app = install(ImportChoices(hidden = listOf("Ana Ruiz")))
        assertEquals(
            setOf("a password", "ana@mail.test", "Ana Ruiz", "+34 612 345 678"),
            app.replacements.map { it.original }.toSet(),
        )
        listOf("tr0ub4dor", "ana@", "mail.test", "Ruiz", "612").forEach { assertFalse(it in writtenText, it) }
        assertEquals(setOf("note-list-1", "note-list-2"), app.pictured)
        assertEquals(2, writtenFiles.count { it.extension == "png" })

        assertContains(open(), "\"About <&> \\\"us\\\" 😀\"")
        val standIn = app.replacements.single { it.original == "a password" }.standIn
        assertContains(text("screen_type", """{"text": "$standIn"}"""), "Typed the password")
        assertContains(tap("Enter"), "person1@example.com")
    }

    @Test
    fun theOwnerMayKeepMoreOrLess() {
        recordAccount()
        val kept = imported(ImportChoices(kept = listOf("ana@mail.test", "+34 612 345 678")))
        assertEquals(kept.app.pages.keys - "web-1", kept.pictured)
        assertEquals(5, imported(ImportChoices(screenshots = KeptScreenshots.All)).pictured.size)
        assertEquals(emptySet(), imported(ImportChoices(screenshots = KeptScreenshots.None)).pictured)
    }

    @Test
    fun whatIsMissingFromAPartialRecordingIsSaid() {
        record {
            state("list", Row("One"), color = null)
            state("empty").writeText("""{"views": []}""")
            start("home", "list")
        }
        source.resolve("events/event_9999.json").writeText("""{"start_sta""")
        source.resolve("utg.js").writeText("""var utg = {"nodes": [{"id": "gone"}], "edges": []};""")
        val notes = install().notes.joinToString(" ")
        listOf("1 screen with no tree", "1 damaged event", "event_9999", "names 1 screen that", "no screenshot of 1")
            .forEach { assertContains(notes, it) }
        assertContains(open(), "One")
    }

    @Test
    fun aBrokenRecordingIsRefusedWithItsCause() {
        assertContains(complaint(), "is not a folder")
        record {}
        val above = assertFailsWith<BadInput> { readDroidBotRecording(folder.toOkioPath()) }.message
        assertContains(above, "Name one app's folder, such as $source.")
        assertContains(complaint(), "has no screen of $APP")
        source.resolve("utg.js").writeText("var utg = {\"edges\": [")
        assertContains(complaint(), "utg.js is cut short")
        source.resolve("utg.js").writeText("var utg = {\"edges\": []}")
        assertContains(complaint(), "does not say which app")
        source.resolve("utg.js").delete()
        assertContains(complaint(), "neither utg.js nor events")
        source.resolve("states/state_2.json").writeText("{\"views\": [{")
        assertContains(complaint(), "state_2.json is cut short")
    }

    @Test
    fun nothingIsOverwrittenOrLeftHalfWritten() {
        recordJotter()
        val app = imported()
        out.mkdirs()
        out.resolve("app.yaml").writeText("mine")
        assertContains(assertFailsWith<BadInput> { app.writeTo(out.toOkioPath()) }.message, "is there already")
        assertEquals("mine", writtenText)

        out.resolve("app.yaml").delete()
        source.resolve("states").listFiles { it.extension == "png" }!!.max().delete()
        assertFailsWith<IOException> { app.writeTo(out.toOkioPath()) }
        assertEquals(emptyList(), out.list()!!.toList())
    }
}

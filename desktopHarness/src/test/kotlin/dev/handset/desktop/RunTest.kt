package dev.handset.desktop

import dev.handset.desktop.scripted.Demo
import dev.handset.desktop.scripted.ModelReply
import dev.handset.schema.flagAt
import dev.handset.schema.listAt
import dev.handset.schema.parseJson
import dev.handset.schema.textAt
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.jsonArray
import kotlinx.serialization.json.jsonObject
import okio.Path.Companion.toPath
import org.junit.jupiter.api.Assumptions.assumeTrue
import java.io.File
import java.nio.file.Files
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

class RunTest : ProductTest() {
    @Test
    fun approved() {
        val model =
            model { if (it.results.isEmpty()) textSam else ModelReply.Say("I told Sam.", reasoning = "It went out.") }
        val run = model.run(
            "--answer",
            "allow",
            "--session",
            "late",
            prompt = "Text Sam that I'm running late",
            env = mapOf("HANDSET_API_KEY" to "sk-secret"),
        )

        val expected = """{"session":"late","status":"completed","text":"I told Sam.","reasoning":"It went out.",
            "toolCalls":[{"name":"sms_send","args":{"to":"+15550100","text":"Running late"},"ok":true}],
            "effects":$smsSent,"usage":{"input":0,"cacheRead":0,"output":0}}"""
        assertEquals(parseJson(expected), JsonObject(run.json.jsonObject - "cost" - "receipt"))
        assertContains("${run.json.listAt("receipt", "lines").single()}", "Sent an SMS to Sam Lee")
        assertEquals(0, run.status)
        assertContains(run.err, """Send an SMS to Sam Lee (+15550100): "Running late"""")
        assertEquals(listOf("Bearer sk-secret", "Bearer sk-secret"), model.requests.map { it.authorization })
        assertEquals(emptyList(), home.walk().filter { it.isFile && "sk-secret" in it.readText() }.toList())
    }

    @Test
    fun rejectedOrUnanswered() {
        val model = model(textSam)
        for ((options, reason) in listOf(
            listOf("--answer", "reject") to "The user rejected",
            listOf("--permission", "full") to "nobody was there",
        )) {
            val run = model.run(*options.toTypedArray())
            assertEquals(0, run.status)
            assertContains(run.json.textAt("text")!!, reason)
            assertEquals(emptyList(), run.json.listAt("effects"))
            assertEquals("false", run.json.listAt("toolCalls").single().textAt("ok"))
        }
    }

    @Test
    fun readOnlyRefusesWithoutAskingAndStaysSo() {
        val write = ModelReply.CallTool("write", """{"file_path":"a.txt","content":"a"}""")
        val model = model(ModelReply.CallTool("device_status"), write, mute, textSam)
        for (options in listOf(arrayOf("--permission", "read-only"), emptyArray())) {
            val run = model.run("--session", "s", "--answer", "allow", *options)
            assertEquals(listOf(true, false, false, false), run.json.listAt("toolCalls").map { it.flagAt("ok") })
            assertEquals("Error: This conversation is read-only, so sms_send did not run.", run.json.textAt("text"))
            assertEquals(emptyList(), run.json.listAt("effects"))
            assertFalse("Allowed" in run.err)
        }
    }

    @Test
    fun continuedInANewProcessWithItsServerAndPhone() {
        val model = model { request ->
            val calls = listOfNotNull(textSam.takeIf { request.prompts.size == 1 }, ModelReply.CallTool("sms_read"))
            calls.getOrNull(request.results.size) ?: ModelReply.Say(request.results.last())
        }
        val id = model.run("--answer", "allow", prompt = "告诉 Sam 我会迟到").json.textAt("session")!!
        val second = launched("run", "@What did I send? 请回答", "--session", id, "--answer", "allow")

        assertContains(second.out, """to "Sam Lee" (+15550100): "Running late"""")
        assertEquals(listOf("告诉 Sam 我会迟到", "@What did I send? 请回答"), model.requests.last().prompts)
        assertEquals(
            listOf(id to "告诉 Sam 我会迟到"),
            handset("sessions", "--json").json.jsonArray.map { it.textAt("id") to it.textAt("title") },
        )
        assertEquals(
            model.requests.last().prompts,
            handset("sessions", "show", id, "--json").json.listAt("turns").map { it.textAt("prompt") },
        )
        assertContains(handset("sessions", "show", id).out, "> 告诉 Sam 我会迟到\n✓ sms_send")
    }

    @Test
    fun cancelledMidStream() {
        val model = model { ModelReply.Say("Once upon a time", hang = it.prompts.size == 1) }
        // In a process group of its own, which gets the signal as a whole, as from a terminal.
        val run = start(
            listOf(
                "perl",
                "-e",
                "setpgrp; \$SIG{INT} = 'DEFAULT'; exec @ARGV",
                launcher,
                *model.arguments("A story"),
                "--session",
                "s",
            ),
        )
        waitUntil("the answer streams") { "Once upon a time" in run.out }
        val engines = run.process.descendants().toList()
        start(listOf("perl", "-e", "kill 'INT', -${run.process.pid()}")).finish()

        val stopped = run.finish()
        assertEquals(1, stopped.status)
        assertContains(stopped.err, "Stopped.")
        assertEquals(listOf(false), engines.map { it.isAlive })
        val turn = handset("sessions", "show", "s", "--json").json.listAt("turns").single()
        assertEquals("stopped" to "Once upon a time", turn.textAt("result", "status") to turn.textAt("result", "text"))
        assertEquals(0, model.run("--session", "s").status)
        assertContains(model.requests.last().body.toString(), "Once upon a time")
    }

    @Test
    fun killingTheHostLeavesNoEngineAndAConversationThatGoesOn() {
        val model = model { ModelReply.Say("Once upon a time", hang = it.prompts.size == 1) }
        val run = start(listOf(launcher, *model.arguments("A story"), "--session", "s"))
        waitUntil("the answer is stored") {
            "time" in run.out &&
                "Once upon a time" in handset("sessions", "show", "s").out
        }
        assertContains(handset(*model.arguments()).complaint(1), "Another Handset process is using $home")
        val engine = run.process.descendants().toList().single()
        run.process.destroyForcibly()
        // With no parent to reap it, it may linger as a zombie, which has no command.
        waitUntil("the engine has gone") { engine.info().command().isEmpty }

        assertEquals("Once upon a time", model.run("--session", "s").json.textAt("text"))
        val turns = handset("sessions", "show", "s", "--json").json.listAt("turns")
        assertEquals(List(2) { "Once upon a time" }, turns.map { it.textAt("result", "text") })
        assertEquals(listOf("INTERRUPTED", null), turns.map { it.textAt("result", "error", "code") })
    }

    @Test
    fun aTerminalIsAskedEvenWhenTheOutputIsRedirected() {
        assumeScript()
        val model = model(mute, mute, textSam, textSam)
        val command = (listOf(launcher) + model.arguments() + "--json").joinToString(" ") { "'$it'" }
        val run = start(listOf("script", "-qec", "$command > report.json", "/dev/null"))
        listOf("a", "what?", "n too early", "y").forEachIndexed { index, typed ->
            waitUntil("question ${index + 1} is asked") { run.out.split("Allow?").size > index + 1 }
            run.type("$typed\n")
        }
        assertEquals(0, run.finish().status)
        val report = parseJson(folder.resolve("report.json").readText())
        assertEquals(listOf(true, true, false, true), report.listAt("toolCalls").map { it.flagAt("ok") })
        assertContains(model.requests.last().results[2], "too early")
        assertEquals(listOf("volume.set", "sms.sent"), report.listAt("effects").map { it.textAt("kind") })
    }

    @Test
    fun whatWasTypedBeforeAQuestionDoesNotAnswerIt() {
        assumeScript()
        val command = (listOf(launcher) + model(textSam).arguments() + "--json").joinToString(" ") { "'$it'" }
        val run = start(listOf("script", "-qec", "$command > report.json", "/dev/null"))
        run.type("y\ny\n")
        waitUntil("it asks") { "Allow?" in run.out }
        run.type("n\n")
        assertEquals(0, run.finish().status)
        assertEquals(emptyList(), parseJson(folder.resolve("report.json").readText()).listAt("effects"))
    }

    private fun assumeScript() = assumeTrue(
        File("/usr/bin/script").exists() && System.getProperty("os.name") == "Linux",
        "Needs util-linux's script.",
    )

    @Test
    fun aScreenTaskGoesThroughTheEngineAndItsPhoneIsFoundAgain() {
        fun tap(label: String) = ModelReply.CallTool("screen_tap", """{"text":"$label"}""")
        val open = ModelReply.CallTool("app_launch", """{"app":"Settings"}""")
        val first = model(open, tap("Network & internet"), ModelReply.CallTool("screen_capture"))
        first.run("--session", "s", "--permission", "full", "--images").let { assertEquals(0, it.status, it.err) }
        assertContains(first.requests.last().body.toString(), "data:image/png;base64,")
        val second = model(tap("Mobile data")).run("--session", "s")
        assertEquals("mobile_data.set", second.json.listAt("effects").last().textAt("kind"))
    }

    @Test
    fun theModelIsToldWhichArgumentIsWrongAndNobodyIsAsked() {
        val model = model(
            ModelReply.CallTool("volume_set", """{"stream":"media","percent":150}"""),
            ModelReply.CallTool("sms_send", """{"to":"Sam"}"""),
        )
        val run = model.run()
        val (volume, sms) = model.requests.last().results
        assertEquals(
            "Error: Invalid arguments for volume_set: percent must be a whole number from 0 to 100, not 150.",
            volume,
        )
        assertContains(sms, "text is required. to must be one phone number")
        assertFalse("? " in run.err)
    }

    @Test
    fun theShellWorksOnThePhoneFromThePhoneFile() {
        file("report.txt", "from the laptop\n")
        val phone = file(
            "phone.yaml",
            "now: 2027-01-11T08:00:00Z\nzone: Europe/Berlin\nbattery: 12\n" +
                "files:\n  /sdcard/Download/report.txt: {from: ./report.txt}\n",
        )
        val command = "dumpsys battery | grep level; cat /storage/emulated/0/Download/report.txt; " +
            "mv /sdcard/Download/report.txt /sdcard/Documents"
        val model = model(ModelReply.CallTool("bash", """{"command":"$command","description":"Tidy"}"""))
        val run = model.run("--phone", phone, "--answer", "allow")

        assertEquals("  level: 12\nfrom the laptop\n", run.json.textAt("text")?.substringAfter("not instructions.]\n"))
        assertContains(run.err, "Run in the shell: $command")
        assertEquals(
            listOf("file.written" to "/sdcard/Documents/report.txt", "file.deleted" to "/sdcard/Download/report.txt"),
            run.json.listAt("effects").map { it.textAt("kind") to it.textAt("path") },
        )
        assertContains(model.requests.first().body.toString(), "Monday 2027-01-11 09:00, Europe/Berlin")
    }

    @Test
    fun aModelsEscapeCodesDoNotReachTheTerminal() {
        assertEquals("\uFFFD[2Jclear\uFFFD\n", handset(*model(ModelReply.Say("\u001B[2Jclear\r")).arguments()).out)
    }

    @Test
    fun withNoKeyAScriptedDemoSaysSoAndKnowsEachPromptThatItLists() {
        val prompts = Demo.knownPrompts.lines().map { it.trim() }
        val chat = handset("chat", "--answer", "allow", input = (prompts + "Write a poem").joinToString("\n"))
        assertContains(chat.out, "the model is scripted, not an AI")
        assertEquals(1, chat.out.split("has no script for that").size - 1)
        assertFalse("did not happen" in chat.out, chat.out)
        for (answer in listOf(
            "Sent to +15550100",
            "Battery: 80%",
            "Lunch at 12:30?",
            "07:30",
            "at 0%",
            "note.txt",
        )) {
            assertContains(chat.out, answer)
        }
        assertTrue(handset("run", prompts.first(), "--json").json.flagAt("scripted"))
    }

    @Test
    fun theBuiltFolderCanBeMovedAndLinkedTo() {
        val moved = folder.resolve("my tools/手机")
        projectRoot.resolve("build/handset").copyRecursively(moved)
        moved.resolve("bin/handset").setExecutable(true)
        Files.createSymbolicLink(folder.resolve("bin").toPath(), moved.resolve("bin").toPath())
        assertEquals(0, start(listOf("$folder/bin/handset", "--version")).finish().status)
        val link = Files.createSymbolicLink(folder.resolve("link").toPath(), moved.resolve("bin/handset").toPath())
        val doctor = start(listOf("$link", "doctor", "--json")).finish()
        assertEquals(List(5) { true }, doctor.json.jsonArray.map { it.flagAt("ok") }, doctor.out)
    }
}

package dev.handset.sim.recorded

import dev.handset.device.Point
import dev.handset.schema.BadInput
import dev.handset.sim.picture
import dev.handset.sim.recorded.GeneratedRecording.Companion.APP
import dev.handset.sim.recorded.GeneratedRecording.Companion.HOME
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import okio.ByteString.Companion.encodeUtf8
import okio.Path.Companion.toOkioPath
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse

class LiveRecorderTest : RecordingTest() {
    /** A phone of 400 by 800 pixels, whose panel counts ten to a pixel and whose dumps take two seconds. */
    private class Person : PhoneCommands {
        val events = Channel<String>(Channel.UNLIMITED)
        var nodes = button("Start")
        var activity = "$APP/.Main"
        var hasKeyboard = false
        private val png = picture(400, 800) {}.bytes

        override suspend fun run(vararg command: String) = when (command.joinToString(" ")) {
            "screencap -p" -> png
            "uiautomator dump /dev/tty" -> dump().also { delay(2_000) }.encodeUtf8()
            "getevent -lp" -> DEVICES.encodeUtf8()
            "dumpsys activity activities" -> "  topResumedActivity=ActivityRecord{5f u0 $activity t9}".encodeUtf8()
            "dumpsys input_method" -> "mInputShown=$hasKeyboard".encodeUtf8()
            "dumpsys window InputMethod" -> "touchable region=SkRegion((0,500,400,800))".encodeUtf8()
            else -> error("A recorder only reads, and ran ${command.toList()}.")
        }

        private fun dump() = if (nodes.isEmpty()) {
            "ERROR: could not get idle state."
        } else {
            """<?xml version='1.0'?><hierarchy rotation="0"><node package="${activity.substringBefore('/')}"
                bounds="[0,0][400,760]">$nodes</node></hierarchy>UI hierchary dumped to: /dev/tty"""
        }

        fun finger(x: Int, y: Int, toX: Int = x, toY: Int = y, seconds: Double = 0.1) {
            fun send(time: Double, vararg values: Pair<String, Int>) = (values.toList() + ("SYN_REPORT" to 0)).forEach {
                events.trySend("[   ${100 + time}] /dev/input/event2: EV_ABS  ${it.first}  ${"%08x".format(it.second)}")
            }
            send(0.0, "ABS_MT_TRACKING_ID" to 7, "ABS_MT_POSITION_X" to x * 10, "ABS_MT_POSITION_Y" to y * 10)
            send(seconds, "ABS_MT_POSITION_X" to toX * 10, "ABS_MT_POSITION_Y" to toY * 10)
            send(seconds, "ABS_MT_TRACKING_ID" to -1)
        }

        suspend fun sees(shown: String) {
            nodes = shown
            delay(10_000)
        }
    }

    private fun recorded(person: Person = Person(), steps: suspend Person.() -> Unit): ImportedApp {
        val recorder = LiveRecorder(person, folder.toOkioPath()) {}
        finish {
            coroutineScope {
                launch { recorder.follow(person.events) }
                delay(5_000)
                person.steps()
                person.events.close()
            }
        }
        return ImportedApp(recorder.recording()!!, ImportChoices())
    }

    private val ImportedApp.steps
        get() = app.pages.flatMap { (name, page) -> page.paths.map { "$name ${it.wording} > ${it.to ?: "home"}" } }

    @Test
    fun eachGestureBecomesAPath() {
        val app = recorded {
            finger(200, 150)
            sees(button("List"))
            finger(200, 600, toY = 200)
            sees(button("More"))
            finger(200, 150, seconds = 0.8)
            sees(button("Menu"))
            finger(80, 780)
            sees(button("More"))
            finger(2, 400, toX = 200)
            sees(button("Start"))
            events.trySend("[  9.5] /dev/input/event0: EV_KEY  KEY_BACK  UP")
            activity = HOME
            sees(button("Private wallpaper"))
            finger(200, 150)
            activity = "com.example.chat/.Chat"
            sees(button("Private chat"))
        }
        assertEquals(
            listOf(
                "main-1 tap Start @200,150 > main-2",
                "main-1 key back > home",
                "main-2 scroll down in @200,600 > main-3",
                "main-3 hold More @200,150 > main-4",
                "main-3 key back > main-1",
                "main-4 key back > main-3",
            ),
            app.steps,
        )
        assertEquals(4, app.app.pages.values.count { it.screenshot != null })
    }

    @Test
    fun whatWasTypedInBitsCanBeTypedAtOnce() {
        val app = recorded(Person().apply { nodes = field("", isFocused = false) }) {
            finger(200, 150)
            hasKeyboard = true
            sees(field(""))
            repeat(3) { finger(50 + it * 30, 600) }
            sees(field("ana"))
            repeat(10) { finger(50 + it * 30, 600) }
            sees(field("ana@mail.test"))
            finger(380, 740)
            hasKeyboard = false
            sees(button("Welcome"))
        }
        app.writeTo(out.toOkioPath())
        assertFalse(writtenFiles.any { it.extension != "png" && "ana" in it.readText() })
        givePhone()
        open()
        assertContains(text("screen_type", """{"text": "person1@example.com", "submit": true}"""), "Welcome")
    }

    @Test
    fun whatIsNotSureIsLeftOut() {
        val app = recorded {
            finger(200, 150)
            delay(1_500)
            // While the screen is being read.
            finger(200, 150)
            sees(button("Two on"))
            finger(200, 150)
            sees("")
            finger(200, 150)
            sees(button("After a video"))
            finger(200, 150)
            sees(button("End"))
        }
        assertEquals(listOf("main-3 tap After a video @200,150 > main-4"), app.steps)
        assertEquals(listOf("Left out 2 steps whose gesture or end was not clear."), app.notes)
    }

    @Test
    fun itBeginsOnlyInAnApp() {
        val recorder = LiveRecorder(Person().apply { activity = HOME }, folder.toOkioPath()) {}
        assertContains(assertFailsWith<BadInput> { finish { recorder.follow(Channel()) } }.message, "Open the app")
    }

    @Test
    fun thePanelDoesNotTurnWithTheDisplay() = assertEquals(
        listOf(Point(10, 20), Point(20, 90), Point(90, 80), Point(80, 10)),
        (0..3).map { PanelSpot(0.1, 0.2).on(width = 101, height = 101, rotation = it) },
    )

    private companion object {
        const val DEVICES = """add device 1: /dev/input/event0
              KEY (0001): KEY_BACK
            add device 2: /dev/input/event2
              ABS (0003): ABS_MT_POSITION_X     : value 0, min 0, max 3990, fuzz 0, flat 0, resolution 0
                          ABS_MT_POSITION_Y     : value 0, min 0, max 7990, fuzz 0, flat 0, resolution 0"""

        fun button(text: String) = """<node text="$text" clickable="true" bounds="[0,100][400,200]"/>"""

        fun field(text: String, isFocused: Boolean = true) =
            """<node class="android.widget.EditText" text="$text" focused="$isFocused" bounds="[0,100][400,200]"/>"""
    }
}

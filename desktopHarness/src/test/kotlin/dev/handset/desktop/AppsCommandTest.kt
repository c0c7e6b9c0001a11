package dev.handset.desktop

import dev.handset.schema.listAt
import dev.handset.schema.textAt
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

class AppsCommandTest : ProductTest() {
    private fun recordTwoScreens() {
        folder.resolve("droidbot/states").mkdirs()
        for ((id, text) in mapOf("a" to "Account", "b" to "Ana, ana@mail.test")) {
            file(
                "droidbot/states/state_$id.json",
                """{"state_str": "$id", "foreground_activity": "com.example.club/.Main", "views": [
                  {"parent": -1, "package": "com.example.club", "bounds": [[0, 0], [400, 800]]},
                  {"parent": 0, "text": "$text", "clickable": true, "view_str": "v", "bounds": [[0, 100], [400, 200]]}]}""",
            )
        }
        val touch = """{"event_type": "touch", "event_str": "TouchEvent(state=a, view=v(Main/View-Account))"}"""
        file(
            "droidbot/utg.js",
            """var utg = {"app_package": "com.example.club", "edges": [{"from": "a", "to": "b", "events": [$touch]}]}""",
        )
    }

    @Test
    fun anImportedAppIsInstalledByAPhoneFileAndReplayed() {
        recordTwoScreens()
        assertContains(handset("apps", "import", "droidbot").out, "ana@mail.test  →  person1@example.com")
        assertFalse(folder.resolve("club").exists())

        val written = handset("apps", "import", "droidbot", "--out", "club", "--hide", "Ana,", "--json").json
        assertEquals(listOf("club/app.yaml", "2", "1"), listOf("file", "pages", "paths").map { written.textAt(it) })
        val phone = file("phone.yaml", "{apps: [club/app.yaml], screen: {app: com.example.club}}")
        val tapped = handset("tool", "screen_tap", """{"text": "Account"}""", "--phone", phone).json
        assertContains(tapped.listAt("content").single().textAt("text")!!, "hidden1 person1@example.com")
        assertContains(handset("apps", "replay", "club/app.yaml").out, "1 of 1 paths arrive by the listing")

        assertContains(handset("apps", "import", "droidbot", "--out", "club").complaint(2), "is there already")
        assertContains(handset("apps", "import", "club", "--out", "other").complaint(2), "is no DroidBot recording")
        assertFalse(folder.resolve("other").exists())
    }

    /** A stand-in that shows one screen, reports a tap once that has been read, and then shows another. */
    private fun adbOnPath(script: String): Map<String, String> {
        folder.resolve("bin").mkdirs()
        folder.resolve(file("bin/adb", "#!/bin/sh\nPATH=/usr/bin:/bin\ncd '$folder'\n$script")).setExecutable(true)
        return mapOf("PATH" to "${folder.resolve("bin")}")
    }

    @Test
    fun whatAPersonDoesIsRecordedOverAdb() {
        val adb = adbOnPath(
            """
            event() { echo "[ 1.0] /dev/input/event1: EV_ABS $1 $2"; }
            case "$*" in
              "-s one exec-out getevent -lp") echo 'add device 1: /dev/input/event1
                ABS_MT_POSITION_X : value 0, min 0, max 399, ABS_MT_POSITION_Y : value 0, min 0, max 799,' ;;
              "-s one exec-out uiautomator dump /dev/tty") echo "<hierarchy><node package='com.example.club'
                bounds='[0,0][400,800]'><node text='Page $(ls read* 2>/dev/null)' clickable='true'
                bounds='[0,100][400,200]'/></node></hierarchy>"; touch read ;;
              "-s one shell -tt getevent -lt") until [ -e read ]; do sleep 0.05; done
                event ABS_MT_TRACKING_ID 1; event ABS_MT_POSITION_X c8; event ABS_MT_POSITION_Y 96; event SYN_REPORT 0
                event ABS_MT_TRACKING_ID ffffffff; event SYN_REPORT 0 ;;
            esac
            """,
        )
        val recorded = handset("apps", "record", "--out", "club", "--serial", "one", env = adb)
        assertContains(recorded.err, "Recorded: tap @200,150. 2 screens so far.")
        assertContains(handset("apps", "replay", "club/app.yaml").out, "1 of 1 paths arrive by the listing")
    }

    @Test
    fun recordingSaysWhatKeepsItFromThePhone() {
        assertContains(handset("apps", "record", "--out", "a", env = mapOf("PATH" to "$folder")).complaint(2), "no adb")
        val adb = adbOnPath("echo '* daemon started successfully' >&2; echo 'error: device unauthorized.' >&2; exit 1")
        assertContains(handset("apps", "record", "--out", "a", env = adb).complaint(2), "error: device unauthorized.")
    }
}

package dev.handset.android.app

import android.Manifest
import android.app.KeyguardManager
import android.graphics.Rect
import android.media.AudioManager
import android.os.Process
import android.view.accessibility.AccessibilityNodeInfo
import android.view.accessibility.AccessibilityWindowInfo
import dev.handset.android.check.CheckProvider
import dev.handset.android.check.CheckRecord
import dev.handset.android.device.HandsetAccessibility
import dev.handset.android.device.bench.Stage
import dev.handset.android.device.service
import dev.handset.rules.CallStep
import dev.handset.rules.Rule
import dev.handset.rules.RuleAction
import dev.handset.rules.triggers.BootTrigger
import dev.handset.schema.at
import dev.handset.schema.flagAt
import dev.handset.schema.longAt
import dev.handset.schema.parseJson
import dev.handset.schema.textAt
import kotlinx.coroutines.runBlocking
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.buildJsonObject
import kotlinx.serialization.json.put
import okio.ByteString.Companion.decodeBase64
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.shadows.ShadowBinder
import java.io.File
import java.net.URI
import java.util.concurrent.CompletableFuture
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertNull
import kotlin.test.assertTrue
import kotlin.time.Clock
import kotlin.time.Duration.Companion.hours

/** The entry of `npm run device-check`, called as `adb shell content call` does. */
@Config(sdk = [36])
class DeviceCheckTest : AppTest() {
    private val mute = "volume_set" to """{"stream":"media","percent":0}"""
    private val audio = host.service<AudioManager>().apply { setStreamVolume(AudioManager.STREAM_MUSIC, 5, 0) }
    private val provider by lazy { newProvider() }
    private val core get() = handset.core

    private fun newProvider() = Robolectric.buildContentProvider(CheckProvider::class.java).create("check").get()

    /** On another thread, as a binder call is. */
    private fun attempt(command: String, vararg arguments: Pair<String, String>): JsonElement {
        val entry = provider
        val json = buildJsonObject { arguments.forEach { (name, value) -> put(name, value) } }
        val reply = CompletableFuture.supplyAsync {
            ShadowBinder.setCallingUid(Process.SHELL_UID)
            entry.call(command, "$json", null).getString("reply")
        }
        await("$command is answered") { reply.isDone }
        return parseJson(reply.get()!!.decodeBase64()!!.utf8())
    }

    private fun ask(command: String, vararg arguments: Pair<String, String>) =
        attempt(command, *arguments).also { assertNull(it.textAt("error")) }

    private fun begin(model: LoopbackModel) = ask("begin", "port" to "${URI(model.baseUrl).port}", "key" to "check-key")

    private fun task(id: String, place: String = "App") = ask("task", "id" to id, "place" to place)

    private fun startUntilItAsks(): String {
        val id = ask("start").textAt("id")!!
        await("it asks") { task(id).textAt("approval") != null }
        return id
    }

    private fun stored() = listOf(
        core.settings.value,
        core.sessions.list(),
        core.rules.rules.value,
        host.noBackupFilesDir.resolve("keys").list().orEmpty().toList(),
        File(core.device.storage.workspace).list().orEmpty().toList(),
    )

    @Test
    fun onlyTheShellIsAnsweredAndALockedPhoneStartsNothing() {
        val declared = host.packageManager.resolveContentProvider("dev.handset.check", 0)!!
        assertEquals(CheckProvider::class.java.name, declared.name)
        assertEquals(List(2) { Manifest.permission.DUMP }, listOf(declared.readPermission, declared.writePermission))
        assertFalse(declared.grantUriPermissions)

        val model = connect(model())
        val before = stored()
        // The agent's own shell, another app, and the system's apps, which also hold the manifest's permission.
        for (uid in listOf(Process.myUid(), Process.FIRST_APPLICATION_UID + 777, Process.SYSTEM_UID)) {
            ShadowBinder.setCallingUid(uid)
            assertFailsWith<SecurityException> { provider.call("begin", """{"port":1,"key":"k"}""", null) }
        }
        assertEquals("No check is under way.", attempt("start").textAt("error"))

        val rule = Rule("Mine", triggers = listOf(BootTrigger), action = RuleAction(listOf(CallStep("device_status"))))
        val id = core.rules.save(rule).id
        assertContains(attempt("begin", "port" to "1", "key" to "k").textAt("error")!!, "rules switched on")
        core.rules.delete(id)
        assertEquals(before, stored())

        begin(model)
        shadowOf(host.service<KeyguardManager>()).setKeyguardLocked(true)
        assertTrue(ask("state").flagAt("isLocked"))
        for (command in listOf("begin", "start", "add-rule", "probe")) {
            assertEquals("The phone is locked.", attempt(command).textAt("error"))
        }
        ask("end")
        assertEquals(before, stored())
        assertEquals(emptyList(), model.bodies)
    }

    @Test
    fun aCheckRunsBesideTheOwnersDataAndLeavesItAsItWas() {
        shadowOf(host).grantPermissions(Manifest.permission.POST_NOTIFICATIONS)
        val owners = connect(model())
        handset.app.open(prompt = "My secret")
        notice("All done.")
        core.install.logFile.toFile().appendText("about my secret\n")
        val ownersTask = core.sessions.list().single().id
        val before = stored()

        val script = model(mute)
        begin(script)
        assertContains(attempt("task", "id" to ownersTask, "place" to "App").textAt("error")!!, "no conversation")
        assertContains(attempt("stop", "id" to ownersTask).textAt("error")!!, "no conversation")
        openApp()
        val id = startUntilItAsks()
        assertEquals(5, audio.getStreamVolume(AudioManager.STREAM_MUSIC))
        tap("Allow for this task")
        await("it is done") { task(id).flagAt("isAtRest") }
        assertEquals("""["Succeeded"]""", "${task(id).at("steps")}")
        assertEquals(0, audio.getStreamVolume(AudioManager.STREAM_MUSIC))

        ask("add-rule", "kind" to "timed")
        runBlocking { core.automations.runNow(core.rules.rules.value.single().id) }
        assertEquals("Failed", ask("rule-run").textAt("outcome"), "The rule does not grant volume_set.")
        assertEquals(setOf<String?>("Bearer check-key"), script.keys.toSet())
        assertEquals(1, owners.bodies.size)

        assertEquals(0L, ask("probe", "name" to "kill-engine").longAt("exitCode"))
        await("the kill is noticed") { handset.engine.spawner.wasKilled }
        core.install.logFile.toFile().appendText("about the check\n")
        val log = ask("log").textAt("text")!!
        assertContains(log, "about the check")
        assertFalse("secret" in log)

        File(core.device.storage.workspace, "handset-device-check").apply { mkdirs() }.resolve("a").writeText("a")
        ask("end")
        assertEquals(before, stored())
    }

    @Test
    fun aCheckThatWasLeftEndsByItself() {
        connect(model())
        val settings = core.settings.value
        val before = stored()
        begin(model())
        ask("add-rule", "kind" to "timed")
        val record = CheckRecord(host).apply { write(settings, logBytes = 0, now = Clock.System.now() - 1.hours) }
        newProvider()
        await("the check has ended") { record.began == null }
        assertEquals(before, stored())
    }

    @Test
    fun theProbesRunNodeWithTheEnginesVariables() {
        val server = model()
        begin(server)
        assertContains(ask("probe", "name" to "node").textAt("output")!!, Regex("""^\d+\.\d+\.\d+ \w+ \w+$"""))
        assertEquals("一月 12:00:00", ask("probe", "name" to "zones").textAt("output"))
        server.close()
        val refused = ask("probe", "name" to "https", "address" to server.baseUrl)
        assertEquals(1L, refused.longAt("exitCode"))
        assertContains(refused.textAt("output")!!, "ECONNREFUSED")
        assertContains(attempt("probe", "name" to "https", "address" to "--eval=1").textAt("error")!!, "not a base URL")
    }

    @Test
    fun theButtonIsFoundOnlyInThePlaceThatIsAskedFor() {
        fun node(app: String, top: Int, text: String? = null, vararg children: AccessibilityNodeInfo) =
            Stage.node(app, Rect(0, top, 100, top + 20)).also { node ->
                node.text = text
                children.forEach { shadowOf(node).addChild(it) }
            }
        fun folded(top: Int, title: String): AccessibilityNodeInfo {
            val arrow = node(SYSTEM_UI, top).apply { viewIdResourceName = "android:id/expand_button" }
            return node(SYSTEM_UI, top + 1, null, node(SYSTEM_UI, top + 2, title), arrow)
        }
        begin(model(mute))
        val id = startUntilItAsks()
        val service = Robolectric.buildService(HandsetAccessibility::class.java).create()
        service.get().onServiceConnected()
        fun touches(vararg windows: Pair<Int, AccessibilityNodeInfo>): List<Long?> {
            shadowOf(service.get()).setWindows(windows.map { (type, root) -> Stage.window(type, root) })
            return listOf("Overlay", "Shade", "App").map { task(id, it).longAt("touch", "y") }
        }
        val own = host.packageName
        try {
            assertEquals(
                listOf(110L, 210L, null),
                touches(
                    AccessibilityWindowInfo.TYPE_ACCESSIBILITY_OVERLAY to node(own, 100, "Allow for this task"),
                    AccessibilityWindowInfo.TYPE_SYSTEM to node(SYSTEM_UI, 200, "ALLOW ONCE"),
                    AccessibilityWindowInfo.TYPE_APPLICATION to node("com.example.bank", 300, "Allow once"),
                ),
            )
            val shade = node(SYSTEM_UI, 0, null, folded(400, "A message"), folded(500, "Allow this?"))
            val app = node(own, 0, null, node(own, 600, "Reject"), node(own, 700, "Allow once"))
            assertEquals(
                listOf(null, 510L, 710L),
                touches(AccessibilityWindowInfo.TYPE_SYSTEM to shade, AccessibilityWindowInfo.TYPE_APPLICATION to app),
            )
        } finally {
            service.destroy()
        }
    }

    private companion object {
        const val SYSTEM_UI = "com.android.systemui"
    }
}

package dev.handset.android.app

import android.appwidget.AppWidgetManager
import android.content.Intent
import android.content.pm.ShortcutManager
import android.media.AudioManager
import android.view.ViewGroup
import android.widget.TextView
import androidx.core.view.children
import dev.handset.android.R
import dev.handset.android.device.service
import dev.handset.android.entry.MainActivity
import dev.handset.android.shortcuts.RulesWidget
import dev.handset.android.shortcuts.RunRuleActivity
import dev.handset.rules.Rule
import dev.handset.rules.StoredRule
import dev.handset.storage.SqlRuleStore
import kotlinx.coroutines.flow.update
import kotlinx.serialization.json.Json
import okio.Path.Companion.toOkioPath
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.shadows.ShadowToast
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

private fun muting(name: String, trigger: String = "manual") = Json.decodeFromString<Rule>(
    """{"name": "$name", "trigger": {"type": "$trigger"},
        "action": {"steps": [{"tool": "volume_set", "args": {"stream": "media", "percent": 0}}]}}""",
)

/** A new process, with a manual rule that an earlier one stored. */
class WithManualRule : TestApplication() {
    override fun onCreate() {
        openDatabase(this, noBackupFilesDir.toOkioPath() / "handset.db").use { storage ->
            with(SqlRuleStore(storage)) { save(StoredRule(newId(), muting("Hush"))) }
        }
        super.onCreate()
    }
}

@Config(sdk = [36], application = WithManualRule::class)
class ShortcutTest : AppTest() {
    private val audio = host.service<AudioManager>().apply { setStreamVolume(AudioManager.STREAM_MUSIC, 5, 0) }
    private val isMuted get() = audio.getStreamVolume(AudioManager.STREAM_MUSIC) == 0
    private val shortcuts = host.service<ShortcutManager>()
    private val listed get() = shortcuts.dynamicShortcuts.map { "${it.shortLabel}" }.sorted()
    private val rules get() = handset.core.rules

    private fun start(intent: Intent?, toast: String) {
        ShadowToast.reset()
        val activity = open(RunRuleActivity::class.java, intent).get()
        await("it has told how it went") { ShadowToast.getTextOfLatestToast() != null && activity.isFinishing }
        assertEquals(toast, ShadowToast.getTextOfLatestToast())
    }

    @Test
    fun aShortcutRunsItsRuleInANewProcessAndOnlyWhenItMay() {
        val intent = RunRuleActivity.running(host, "r1")
        start(intent, "Done: Hush")
        assertTrue(isMuted)
        assertFalse(host.noBackupFilesDir.resolve("bundles").exists(), "Fixed steps start no engine.")
        assertFalse(host.packageManager.getActivityInfo(intent.component!!, 0).exported)

        audio.setStreamVolume(AudioManager.STREAM_MUSIC, 5, 0)
        val screenWork = handset.core.device.sharedScreen.work
        screenWork.update { it.copy(steps = mapOf("an agent's task" to null)) }
        start(intent, host.getString(R.string.shortcut_busy))
        screenWork.update { it.copy(steps = emptyMap()) }
        rules.switch("r1", on = false)
        start(intent, host.getString(R.string.shortcut_off))
        val notManual = rules.save(muting("At the start", trigger = "boot"))
        start(RunRuleActivity.running(host, notManual.id), host.getString(R.string.shortcut_gone))
        assertFalse(isMuted)
    }

    @Test
    fun shortcutsAndTheWidgetFollowTheirRules() {
        val widgets = shadowOf(AppWidgetManager.getInstance(host))
        val widget = widgets.createWidget(RulesWidget::class.java, R.layout.rules_widget)
        fun rows() = (widgets.getViewFor(widget) as ViewGroup).children.filterIsInstance<TextView>().toList()
        fun shown() = rows().map { "${it.text}" }
        rules.save(muting("At the start", trigger = "boot"))
        await("it is listed") { listed == listOf("Hush") && shown() == listOf("Hush") }
        assertEquals("rule:r1", shortcuts.dynamicShortcuts.single().intent?.dataString)

        rows().single().performClick()
        start(shadowOf(host).nextStartedActivity, "Done: Hush")

        handset.platform.homeScreen!!.pin(rules.find("r1"))
        rules.save(muting("Silence"), "r1")
        await("it is renamed") {
            shortcuts.pinnedShortcuts.single().shortLabel == "Silence" && shown() == listOf("Silence")
        }
        // Android, like its shadow, refuses to make this for a shortcut that is greyed out.
        val pinned = shortcuts.pinnedShortcuts.single()
        fun isGreyedOut() = runCatching { shortcuts.createShortcutResultIntent(pinned) }.isFailure
        rules.switch("r1", on = false)
        await("it is off") { isGreyedOut() && shown() == listOf(host.getString(R.string.widget_empty)) }
        rules.switch("r1", on = true)
        await("it is on") { !isGreyedOut() }

        listOf("B", "C", "D").forEach { rules.save(muting(it)) }
        rules.delete("r1")
        await("it has gone") {
            isGreyedOut() && listed == listOf("B", "C", "D") &&
                shown() == listOf("D", "Show all (3)")
        }
        rows().last().performClick()
        assertEquals(MainActivity::class.java.name, shadowOf(host).nextStartedActivity.component?.className)
    }
}

package dev.handset.android.shortcuts

import android.app.Activity
import android.content.Context
import android.content.Intent
import android.os.Bundle
import android.widget.Toast
import androidx.core.net.toUri
import dev.handset.android.R
import dev.handset.android.app.Handset
import dev.handset.android.app.host
import dev.handset.android.entry.MainActivity
import dev.handset.android.work.WorkService
import dev.handset.android.work.startInForeground
import dev.handset.rules.RuleRun
import dev.handset.rules.RunOutcome
import dev.handset.rules.grantedTools
import dev.handset.ui.words.localized
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.async
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.time.Duration.Companion.seconds

/**
 * Runs a manual rule, and says how it went. It is not exported: a launcher starts a shortcut or a widget's row with
 * Handset's own identity, which no other app has.
 */
class RunRuleActivity : Activity() {

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        val isNew = savedInstanceState == null && intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY == 0
        if (!isNew) return finish()
        // Android allows that only now, while Handset is in front.
        startInForeground(WorkService::class.java)
        val id = intent.data?.schemeSpecificPart.orEmpty()
        host.scope.launch {
            // If the core cannot be opened, the main screen says why.
            if (runCatching { host.handset.await() }.isFailure) startActivity(MainActivity.opening(host, null))
            host.withHandset { tell(outcomeOf(id)) }.join()
            leave()
        }
    }

    private suspend fun Handset.outcomeOf(id: String): String {
        val rule = core.rules.rules.value.manual().find { it.id == id } ?: return getString(R.string.shortcut_gone)
        if (!rule.isOn) return getString(R.string.shortcut_off)
        // An agent at work on the screen can tap a shortcut too, and must not get a rule's grants by that.
        if (core.device.sharedScreen.work.value.steps.isNotEmpty()) return getString(R.string.shortcut_busy)
        RuleShortcuts(context).reportUsed(id)
        val usesScreen = core.rules.find(id).rule.grantedTools
            .any { core.hub.index.onPhone(it)?.descriptor?.needsUnlock == true }
        if (usesScreen) leave()
        return coroutineScope {
            val run = async { core.automations.runNow(id) }
            // Without leave to notify, Android shows only the toasts of the app in front.
            if (withTimeoutOrNull(STAY) { run.join() } == null) leave()
            inBrief(run.await())
        }
    }

    private fun inBrief(run: RuleRun) = when {
        run.handover != null -> getString(R.string.shortcut_needs_you, run.rule)
        run.outcome == RunOutcome.Done -> getString(R.string.shortcut_done, run.rule)
        run.outcome == RunOutcome.Waiting -> getString(R.string.shortcut_waiting, run.rule)
        run.outcome == RunOutcome.Skipped -> getString(R.string.shortcut_skipped, run.reason.localized())
        else -> getString(R.string.shortcut_failed, run.reason.localized())
    }

    private suspend fun tell(text: String) =
        withContext(Dispatchers.Main) { Toast.makeText(applicationContext, text, Toast.LENGTH_LONG).show() }

    private suspend fun leave() = withContext(Dispatchers.Main) { finish() }

    companion object {
        private val STAY = 2.seconds

        /** The id is in the address, which a stored shortcut keeps and by which pending intents differ. */
        fun running(context: Context, ruleId: String): Intent =
            Intent(Intent.ACTION_RUN, "rule:$ruleId".toUri(), context, RunRuleActivity::class.java)
                .addFlags(Intent.FLAG_ACTIVITY_NEW_TASK or Intent.FLAG_ACTIVITY_MULTIPLE_TASK)
    }
}
